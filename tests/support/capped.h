// Runs the optimised program with 512 MiB of address space, which a sanitized one cannot start in.
#pragma once

typedef struct {
    int status; // -1 if a signal ended it
    char message[1024];
    double milliseconds; // of CPU time
    double mebibytes;    // resident at the peak; never less than the caller's own
} Capped;

// `arguments` are parted by spaces, and `path` comes after them.
Capped capped_run(const char *arguments, const char *path);
