// The commands in which the program describes itself.

#include "app/commands/commands.h"

#include "base/version.h"

static const char HELP[] =
    "Usage:\n"
    "  quarters [GAME]                  open the launcher, or that game\n"
    "  quarters sim GAME                run the rules flat out, and print a summary as JSON\n"
    "  quarters shot GAME --out F.png   the same run, then the frame that a player would see\n"
    "  quarters replay FILE [--verify]  watch a replay, or rerun it with no display\n"
    "  quarters tuning GAME             print the tuning in force, ready to edit\n"
    "  quarters check FILE [--json]     check a tuning file, script, map, save or replay\n"
    "  quarters scores GAME             print the top ten as JSON\n"
    "  quarters games                   list the games\n"
    "  quarters serve                   host a co-op dungeon with no display\n"
    "  quarters join HOST[:PORT]        join one; both take the password from QUARTERS_PASSWORD\n"
    "\n"
    "Options:\n"
    "  --seed N                  the run's seed (sim and shot: 1)\n"
    "  --ticks N                 sim, shot, join --bot: stop after N ticks (1000000)\n"
    "  --tuning FILE             override the tuning; a window reloads it when it changes\n"
    "  --set SECTION.NAME=VALUE  override one value; later overrides win\n"
    "  --bot                     let the bot play\n"
    "  --input FILE              play a script of lines such as `1-600 fire`\n"
    "  --record FILE             write a replay\n"
    "  --load FILE, --save FILE  dungeon: start from a save; write one when the run stops\n"
    "  --map FILE[:NAME]         dungeon: play this floor or this map of a WAD alone\n"
    "  --quality low|full        dungeon: the detail of the picture (shot: full)\n"
    "  --runs N                  sim: N seeds in a row, a summary each\n"
    "  --trace[=events]          sim, --verify: a line for every tick, or every tick with events\n"
    "  --size WxH                of the window or the picture (1280x720)\n"
    "  --bind ADDRESS, --port N  where a hosted game listens (everywhere, on 27510)\n"
    "  --new                     serve: begin a new game, instead of going on with the last\n"
    "  --name NAME               join: the character to load, or else to make\n"
    "  --data-dir DIR            where settings, scores, saves and replays live\n"
    "  --help, --version\n"
    "\n"
    "Exit status: 0 done, 1 a file, a check or a connection failed, 2 wrong usage.\n"
    "\n"
    "Games:\n";

int command_games(Task *task) {
    (void)task;
    for (int i = 0; i < GAME_COUNT; i++)
        puts(GAMES[i].rules->name);
    return EXIT_DONE;
}

int command_help(Task *task) {
    fputs(HELP, stdout);
    for (int i = 0; i < GAME_COUNT; i++) {
        const char *name = GAMES[i].rules->name;
        printf("  %-10s%s\n", name, word(words_load(&task->arena, name), "game.title"));
    }
    return EXIT_DONE;
}

int command_version(Task *task) {
    (void)task;
    printf("quarters %s\n", VERSION);
    return EXIT_DONE;
}
