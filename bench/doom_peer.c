#include "doom_peer.h"

#include "base/file.h"
#include "base/maths.h"
#include "base/text.h"

#include <ftw.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

extern char **environ;

enum {
    DEMO_VERSION = 109,
    DEMO_HEADER_SIZE = 13,
    DEMO_TIC_SIZE = 4,
    DEMO_END = 0x80,
    BUTTON_FIRE = 1,
    TICS_A_TURN = 32,
    TICS_A_MINUTE = 35 * 60,
    SKILL_MEDIUM = 2,
    SKILL_ULTRA_VIOLENCE = 3,
    PATH_CAPACITY = 64,
    POLLS_A_SECOND = 50,
    PATIENCE = 60 * POLLS_A_SECOND,
};

// A dead player neither turns nor fires, so this one gets health and bullets to outlast the demo.
static const char PATCH[] = "Patch File for DeHackEd v3.0\nDoom version = 19\nPatch format = 6\n\n"
                            "Misc 0\nInitial Health = 10000000\nInitial Bullets = 100000\n";

// The shell gives way to dsda-doom, so that the child measured is the game itself. Mesa's cache
// would spare the second run work that the first one did.
static char SCRIPT[] =
    "unset DISPLAY WAYLAND_DISPLAY XDG_DATA_HOME XDG_CONFIG_HOME XDG_CACHE_HOME\n"
    "export HOME=\"$1\" PATH=\"$PATH:/usr/games\" SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy\n"
    "export MESA_SHADER_CACHE_DISABLE=true\n"
    "exec dsda-doom -iwad \"$2\" -deh \"$1/patch.deh\" -timedemo \"$1/demo.lmp\" -nosound $3 \\\n"
    "    -no_message_box -assign screenblocks=11 render_wipescreen=0 uncapped_framerate=0 \\\n"
    "    >/dev/null 2>&1\n";

typedef struct {
    const char *wad;
    int episode, map, skill;
    uint8_t buttons;
    const char *options;
    int short_tics, long_tics;
    int rounds; // of which the quickest counts
} Trial;

static bool put(const char *folder, const char *name, Bytes bytes, Error *error) {
    char path[PATH_CAPACITY];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return file_write(path, bytes, error);
}

static bool put_demo(const char *folder, const Trial *trial, int tics, Error *error) {
    // The zeros turn off deathmatch and the like, and the 1 is the first player's presence.
    const uint8_t header[DEMO_HEADER_SIZE] = {
        DEMO_VERSION, (uint8_t)trial->skill, (uint8_t)trial->episode, (uint8_t)trial->map, [9] = 1};
    const uint8_t tic[DEMO_TIC_SIZE] = {0, 0, 256 / TICS_A_TURN, trial->buttons};
    Arena arena = {0};
    size_t size = sizeof header + sizeof tic * (size_t)tics + 1;
    Writer demo = writer_over(arena_take(&arena, size), size);
    write_bytes(&demo, (Bytes){header, sizeof header});
    for (int i = 0; i < tics; i++)
        write_bytes(&demo, (Bytes){tic, sizeof tic});
    write_u8(&demo, DEMO_END);
    bool written = put(folder, "demo.lmp", writer_bytes(&demo), error);
    arena_release(&arena);
    return written;
}

static double children_cpu_seconds(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

size_t peak_bytes_of(pid_t child) {
    static const char LABEL[] = "VmHWM:";
    char line[128];
    snprintf(line, sizeof line, "/proc/%d/status", (int)child);
    FILE *status = fopen(line, "r");
    if (!status)
        return 0;
    size_t peak = 0;
    while (fgets(line, sizeof line, status)) {
        if (strncmp(line, LABEL, strlen(LABEL)) == 0)
            peak = strtoul(line + strlen(LABEL), NULL, 10) * KIB;
    }
    fclose(status);
    return peak;
}

// Gives the whole run's seconds.
static bool run(char *folder, const Trial *trial, DoomFrames *cost, Error *error) {
    char *wad = strdup(trial->wad);
    char *options = strdup(trial->options);
    char *arguments[] = {"sh", "-c", SCRIPT, "sh", folder, wad, options, NULL};
    double before = children_cpu_seconds();
    pid_t child;
    int refusal = posix_spawnp(&child, "sh", NULL, NULL, arguments, environ);
    free(wad);
    free(options);
    if (refusal != 0)
        return fail(error, "cannot start a shell: %s", strerror(refusal));

    int status = -1;
    *cost = (DoomFrames){0};
    for (int polls = 0; waitpid(child, &status, WNOHANG) == 0; polls++) {
        size_t peak = peak_bytes_of(child);
        cost->peak_bytes = peak > cost->peak_bytes ? peak : cost->peak_bytes;
        if (polls == PATIENCE)
            kill(child, SIGKILL);
        nanosleep(&(struct timespec){.tv_nsec = 1000000000 / POLLS_A_SECOND}, NULL);
    }
    cost->seconds = children_cpu_seconds() - before;
    return status == 0 ||
           fail(error, "it did not play the demo on %s; is it installed?", trial->wad);
}

static bool compare_demos(char *folder, const Trial *trial, DoomFrames *result, Error *error) {
    const int tics[] = {trial->short_tics, trial->long_tics};
    double least[] = {HUGE_VAL, HUGE_VAL};
    DoomFrames cost = {0};
    if (!put(folder, "patch.deh", text_bytes(text_of(PATCH)), error))
        return false;
    for (int i = 0; i < 2 * trial->rounds; i++) {
        if (!put_demo(folder, trial, tics[i % 2], error) || !run(folder, trial, &cost, error))
            return false;
        least[i % 2] = fmin(least[i % 2], cost.seconds);
    }
    *result = (DoomFrames){(least[1] - least[0]) / (tics[1] - tics[0]), cost.peak_bytes};
    return true;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *walk) {
    (void)facts, (void)kind, (void)walk;
    return remove(path);
}

static DoomFrames measure(Trial trial) {
    char folder[] = "/tmp/quarters-doom-XXXXXX";
    DoomFrames result = {0};
    if (!mkdtemp(folder)) {
        perror(folder);
        return result;
    }
    Error error;
    if (!compare_demos(folder, &trial, &result, &error))
        fprintf(stderr, "dsda-doom: %s\n", error.message);
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    return result;
}

// The short demo is a whole turn, so that it loads every texture that the long one does.
DoomFrames doom_peer_frames(const char *wad, int episode, int map) {
    return measure((Trial){wad, episode, map, SKILL_MEDIUM, 0, "-geom 1280x720w -vidmode gl",
                           TICS_A_TURN, 6 * TICS_A_TURN, .rounds = 1});
}

double doom_peer_tic(const char *wad, int episode, int map) {
    Trial trial = {wad,         episode,   map,         SKILL_ULTRA_VIOLENCE,
                   BUTTON_FIRE, "-nodraw", TICS_A_TURN, 10 * TICS_A_MINUTE,
                   .rounds = 3};
    return measure(trial).seconds;
}
