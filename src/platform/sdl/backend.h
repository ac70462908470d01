// What the files of the SDL back end share.
#pragma once

#include "base/arena.h"
#include "platform/platform.h"

#include <SDL.h>

// Slow work, done in order on one background thread. A job is the first member of its owner's
// struct, which lives in the job's own arena.
typedef struct Job {
    void (*work)(struct Job *job);   // in the background
    void (*report)(struct Job *job); // then on the main thread
    Arena arena;
    struct Job *next;
} Job;

void *job_create(size_t size);
void job_submit(Job *job);
void jobs_report_finished(void);
void jobs_wait_for_all(void);

void storage_import(const char *path);
