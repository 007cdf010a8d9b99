/*
 * The commands that table_step() dispatches to; private to this folder. Each works on a copy
 * that is thrown away unless it returns STEP_CHANGED.
 */
#ifndef ENGINE_TABLE_TRANSITIONS_H
#define ENGINE_TABLE_TRANSITIONS_H

#include "engine/table/step.h"

struct step {
    struct table *table;
    const struct command *command;
    struct events *events;
};

void step_emit(struct step step, struct event event);

/* Tells of a change to a seat, once however many changes it has in this step. */
void step_seat_changed(struct step step, int seat);

/* The seat of the person who sent the command, or NULL if they have none. */
struct seat *step_sender(struct step step);

/* The command's seed is for the next deal, which nobody has cut yet. */
void step_seal_next_deal(struct step step);

/* seating.c */
enum step_result seating_open(struct step step);
enum step_result seating_arrange(struct step step);
enum step_result seating_keep(struct step step);
enum step_result seating_offer(struct step step);
enum step_result seating_swap(struct step step);
enum step_result seating_remove(struct step step);
enum step_result seating_pass_host(struct step step);
enum step_result seating_sit(struct step step);
enum step_result seating_leave(struct step step);
enum step_result seating_presence(struct step step);
enum step_result seating_rename(struct step step);
enum step_result seating_transfer(struct step step);
enum step_result seating_abandon(struct step step);
enum step_result seating_rematch(struct step step);
void seating_fill_with_bots(struct step step);
void seating_note_action(struct step step);
void seating_settle_newcomers(struct step step);

/* play.c */
enum step_result play_cut(struct step step);
enum step_result play_start(struct step step);
enum step_result play_deal(struct step step);
enum step_result play_act(struct step step);
enum step_result play_resume(struct step step);
enum step_result play_reseed(struct step step);

#endif
