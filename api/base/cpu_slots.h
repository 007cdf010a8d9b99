/* Keeps each kind of long computation off one core, where a move's threads then find room. */
#ifndef API_BASE_CPU_SLOTS_H
#define API_BASE_CPU_SLOTS_H

/* Each has slots of its own, so that a flood of one kind does not starve the other. */
enum cpu_work { CPU_HASHING, CPU_DECODING, CPU_WORK_KINDS };

/* Waits for a slot. Until it gives that back the caller must only compute: others wait as long. */
void cpu_slot_take(enum cpu_work work);

void cpu_slot_give_back(enum cpu_work work);

#endif
