// From starting the program to the launcher's first frame, beside dsda-doom's first of E1M1.
//
// That frame has every card, and input is read before it. Only Quarters opens the sound device.

#include "measure.h"

#include "platform/platform.h"

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

extern char **environ;

enum { ROUNDS = 9 };

#define PREFACE                                                                    \
    "unset DISPLAY WAYLAND_DISPLAY XDG_DATA_HOME XDG_CONFIG_HOME XDG_CACHE_HOME\n" \
    "export HOME=\"$1\" PATH=\"$PATH:/usr/games\" SDL_VIDEODRIVER=offscreen "      \
    "SDL_AUDIODRIVER=dummy\n"                                                      \
    "export LIBGL_ALWAYS_SOFTWARE=1 MESA_SHADER_CACHE_DISABLE=$2 LD_PRELOAD='" FIRST_FRAME "'\n"

static char OURS[] = PREFACE "exec '" QUARTERS "'";
static char PEERS[] = PREFACE
    "exec dsda-doom -iwad /usr/share/games/doom/freedoom1.wad -warp 1 1 -nosound "
    "-geom 1280x720w -vidmode gl -no_message_box -assign render_wipescreen=0 >/dev/null 2>&1";
static char REMOVAL[] = "rm -r \"$1\"";

static double milliseconds_for(char *script, char *folder, bool is_cold) {
    char *arguments[] = {"sh", "-c", script, "sh", folder, is_cold ? "true" : "false", NULL};
    double start = platform_seconds();
    pid_t child;
    int status = -1;
    if (posix_spawnp(&child, "sh", NULL, NULL, arguments, environ) == 0)
        waitpid(child, &status, 0);
    if (status != 0) {
        fprintf(stderr, "this has failed:\n%s\n", script);
        exit(EXIT_FAILURE);
    }
    return 1000 * (platform_seconds() - start);
}

static void compare(char *folder, bool is_cold) {
    Samples ours = {0};
    Samples peers = {0};
    for (int round = 0; round < ROUNDS; round++) {
        samples_add(&ours, milliseconds_for(OURS, folder, is_cold));
        samples_add(&peers, milliseconds_for(PEERS, folder, is_cold));
    }
    double share = samples_median(&ours) / samples_median(&peers);
    print_figure(is_cold ? "the launcher is ready, the first time"
                         : "the launcher is ready, with Mesa's shader cache",
                 samples_median(&ours), "ms");
    print_figure("  dsda-doom's first game frame", samples_median(&peers), "ms");
    print_verdict("  our share of its time", share, "under 1", share < 1);
}

int main(void) {
    char folder[] = "/tmp/quarters-start-XXXXXX";
    if (!mkdtemp(folder))
        return EXIT_FAILURE;
    compare(folder, true);
    compare(folder, false);
    milliseconds_for(REMOVAL, folder, false);
    return 0;
}
