#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for wait4

#include "support/capped.h"

#include "base/bytes.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_WORDS = 16, NOT_STARTED = 127 };

static _Noreturn void become_program(const char *arguments, const char *path, FILE *errors) {
    char line[1024];
    char *words[MAX_WORDS] = {0};
    snprintf(line, sizeof line, "build/optimised/quarters %s %s", arguments, path);
    for (int i = 0; i < MAX_WORDS - 1; i++)
        words[i] = strtok(i == 0 ? line : NULL, " ");
    if (freopen("/dev/null", "w", stdout) && dup2(fileno(errors), STDERR_FILENO) >= 0 &&
        setrlimit(RLIMIT_AS, &(struct rlimit){512 * MIB, 512 * MIB}) == 0)
        execv(line, words);
    _exit(NOT_STARTED);
}

static double milliseconds_of(struct timeval time) {
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

Capped capped_run(const char *arguments, const char *path) {
    Capped run = {.status = NOT_STARTED};
    FILE *errors = tmpfile();
    if (!errors)
        return run;
    fflush(NULL);
    pid_t child = fork();
    if (child == 0)
        become_program(arguments, path, errors);
    int status;
    struct rusage usage;
    if (child > 0 && wait4(child, &status, 0, &usage) == child) {
        run.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
        run.milliseconds = milliseconds_of(usage.ru_utime) + milliseconds_of(usage.ru_stime);
        run.mebibytes = (double)usage.ru_maxrss / KIB;
    }
    rewind(errors);
    run.message[fread(run.message, 1, sizeof run.message - 1, errors)] = '\0';
    fclose(errors);
    return run;
}
