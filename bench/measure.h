// Samples and their medians, for benchmarks that take turns with their peer.
#pragma once

#include <stdbool.h>

enum { MAX_SAMPLES = 1024 };

typedef struct {
    int count;
    double values[MAX_SAMPLES];
} Samples;

// In milliseconds: of all the process's threads together, and of the calling thread alone.
double process_cpu_time(void);
double thread_cpu_time(void);

void samples_add(Samples *samples, double value);
double samples_median(Samples *samples);

void print_figure(const char *what, double value, const char *unit);

// Prints the figure with its target, and whether it is met.
void print_verdict(const char *what, double value, const char *target, bool met);
