#include "api/base/process_metrics.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>

#include "api/base/metrics.h"

static int64_t started_at;

void process_metrics_start(void)
{
    started_at = clock_now();
    metric_set(metric_with(METRIC_BUILD_INFO, VERSION, NULL), 1);
}

/* A negative value is one that could not be read. */
static void write_metric(struct buffer *text, const char *name, const char *help, double value)
{
    const char *type = strstr(name, "_total") ? "counter" : "gauge";
    if (value >= 0)
        buffer_printf(text, "# HELP %s %s\n# TYPE %s %s\n%s %.15g\n", name, help, name, type, name,
                      value);
}

static double read_status(const char *field)
{
    FILE *status = fopen("/proc/self/status", "re");
    if (!status)
        return -1;
    double value = -1;
    for (char line[256]; value < 0 && fgets(line, sizeof line, status);) {
        if (strncmp(line, field, strlen(field)) == 0)
            value = strtod(line + strlen(field), NULL);
    }
    fclose(status);
    return value;
}

static double count_descriptors(void)
{
    /* Since Linux 6.2 the folder's size is the count, which saves listing thousands. */
    struct stat about;
    if (stat("/proc/self/fd", &about) == 0 && about.st_size > 0)
        return (double)about.st_size;
    DIR *folder = opendir("/proc/self/fd");
    if (!folder)
        return -1;
    int count = -1; /* the listing's own */
    for (const struct dirent *entry; (entry = readdir(folder));)
        count += entry->d_name[0] != '.';
    closedir(folder);
    return count;
}

void process_metrics_write(struct buffer *text)
{
    struct timespec cpu;
    struct rlimit descriptors;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &cpu);
    getrlimit(RLIMIT_NOFILE, &descriptors);
    write_metric(text, "process_cpu_seconds_total", "User and system CPU time.",
                 (double)cpu.tv_sec + (double)cpu.tv_nsec / 1e9);
    write_metric(text, "process_resident_memory_bytes", "Resident memory.",
                 read_status("VmRSS:") * 1024);
    write_metric(text, "process_virtual_memory_bytes", "Virtual memory.",
                 read_status("VmSize:") * 1024);
    write_metric(text, "process_threads", "Threads.", read_status("Threads:"));
    write_metric(text, "process_open_fds", "Open file descriptors.", count_descriptors());
    write_metric(text, "process_max_fds", "The limit on file descriptors.",
                 (double)descriptors.rlim_cur);
    write_metric(text, "process_start_time_seconds", "When the process started, since 1970.",
                 (double)started_at / 1000);
}
