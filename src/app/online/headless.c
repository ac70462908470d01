#include "app/online/headless.h"

#include "platform/platform.h"
#include "sim/rules.h"

#include <signal.h>
#include <time.h>

// A longer stall is forgiven instead of being caught up.
static const double LONGEST_STALL = 0.25;

static volatile sig_atomic_t is_stopping;

static void note_signal(int number) {
    (void)number;
    is_stopping = true;
}

void headless_catch_signals(void) {
    static const int STOPS[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(STOPS); i++) {
        struct sigaction before;
        // Under nohup, a hang-up stays ignored.
        if (sigaction(STOPS[i], NULL, &before) == 0 &&
            (before.sa_handler != SIG_IGN || STOPS[i] != SIGHUP))
            sigaction(STOPS[i],
                      &(struct sigaction){.sa_handler = note_signal, .sa_flags = SA_RESTART}, NULL);
    }
    // Neither a log that nobody reads nor a terminal that others have may end a game unsaved.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGTTIN, SIG_IGN);
}

bool headless_is_stopping(void) {
    return is_stopping;
}

double headless_await_tick(double *due, double pace) {
    double now = platform_seconds();
    if (now < *due)
        nanosleep(&(struct timespec){.tv_nsec = (long)((*due - now) * 1e9)}, NULL);
    *due = (now - *due > LONGEST_STALL ? now : *due) + 1 / (TICKS_PER_SECOND * pace);
    return platform_seconds();
}
