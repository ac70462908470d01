#include "measure.h"

#include <stdio.h>
#include <time.h>

static double milliseconds_of(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

double process_cpu_time(void) {
    return milliseconds_of(CLOCK_PROCESS_CPUTIME_ID);
}

double thread_cpu_time(void) {
    return milliseconds_of(CLOCK_THREAD_CPUTIME_ID);
}

// They are kept in order.
void samples_add(Samples *samples, double value) {
    if (samples->count == MAX_SAMPLES)
        return;
    int at = samples->count++;
    for (; at > 0 && samples->values[at - 1] > value; at--)
        samples->values[at] = samples->values[at - 1];
    samples->values[at] = value;
}

double samples_median(Samples *samples) {
    return samples->values[samples->count / 2];
}

void print_figure(const char *what, double value, const char *unit) {
    printf("%-58s %10.3f %s\n", what, value, unit);
}

void print_verdict(const char *what, double value, const char *target, bool met) {
    printf("%-58s %10.3f (target: %s) %s\n\n", what, value, target, met ? "met" : "MISSED");
}
