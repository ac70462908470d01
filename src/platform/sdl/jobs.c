#include "platform/sdl/backend.h"

// The oldest job is the one being worked on, and only the main thread touches the queue.
static struct {
    Job *oldest, *newest;
    SDL_Thread *thread;
    SDL_atomic_t finished;
} queue;

void *job_create(size_t size) {
    Arena arena = {0};
    Job *job = arena_take(&arena, size);
    job->arena = arena;
    return job;
}

static int run_job(void *data) {
    Job *job = data;
    job->work(job);
    SDL_AtomicSet(&queue.finished, true);
    return 0;
}

static void start_oldest(void) {
    SDL_AtomicSet(&queue.finished, false);
    queue.thread = SDL_CreateThread(run_job, "job", queue.oldest);
    if (!queue.thread)
        run_job(queue.oldest);
}

void job_submit(Job *job) {
    if (queue.oldest) {
        queue.newest->next = job;
        queue.newest = job;
        return;
    }
    queue.oldest = queue.newest = job;
    start_oldest();
}

static void finish_oldest(void) {
    Job *job = queue.oldest;
    SDL_WaitThread(queue.thread, NULL);
    queue.oldest = job->next;
    if (queue.oldest)
        start_oldest();
    job->report(job);
    arena_release(&job->arena);
}

void jobs_report_finished(void) {
    while (queue.oldest && SDL_AtomicGet(&queue.finished))
        finish_oldest();
}

void jobs_wait_for_all(void) {
    while (queue.oldest)
        finish_oldest();
}
