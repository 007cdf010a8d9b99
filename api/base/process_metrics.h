/* What the kernel knows of this process, under the names that every Prometheus client uses. */
#ifndef API_BASE_PROCESS_METRICS_H
#define API_BASE_PROCESS_METRICS_H

#include "api/base/buffer.h"

/* Call it once, as the process starts. */
void process_metrics_start(void);

/* Appends them. One that cannot be read is left out. */
void process_metrics_write(struct buffer *text);

#endif
