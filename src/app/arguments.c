#include "app/arguments.h"

#include "base/file.h"
#include "base/text.h"

#include <limits.h>
#include <string.h>

enum { SMALLEST_PICTURE = 16, LARGEST_PICTURE = 8192, MOST_RUNS = 1000000 };

typedef enum { TAKES_NOTHING, TAKES_GAME, TAKES_FILE, TAKES_ADDRESS } Operand;

static const struct {
    const char *name;
    Operand operand;
} VERBS[VERB_COUNT] = {
    [VERB_OPEN] = {"quarters", TAKES_NOTHING}, [VERB_SIM] = {"sim", TAKES_GAME},
    [VERB_SHOT] = {"shot", TAKES_GAME},        [VERB_REPLAY] = {"replay", TAKES_FILE},
    [VERB_TUNING] = {"tuning", TAKES_GAME},    [VERB_CHECK] = {"check", TAKES_FILE},
    [VERB_SCORES] = {"scores", TAKES_GAME},    [VERB_GAMES] = {"games", TAKES_NOTHING},
    [VERB_SERVE] = {"serve", TAKES_NOTHING},   [VERB_JOIN] = {"join", TAKES_ADDRESS},
    [VERB_HELP] = {"help", TAKES_NOTHING},     [VERB_VERSION] = {"version", TAKES_NOTHING},
};

typedef enum {
    OPTION_SEED,
    OPTION_TICKS,
    OPTION_RUNS,
    OPTION_SIZE,
    OPTION_TUNING,
    OPTION_SET,
    OPTION_INPUT,
    OPTION_RECORD,
    OPTION_OUT,
    OPTION_DATA_DIR,
    OPTION_MAP,
    OPTION_LOAD,
    OPTION_SAVE,
    OPTION_QUALITY,
    OPTION_BIND,
    OPTION_PORT,
    OPTION_NAME,
    OPTION_TRACE, // the first that needs no value
    OPTION_BOT,
    OPTION_VERIFY,
    OPTION_JSON,
    OPTION_NEW,
    OPTION_COUNT,
} Option;

#define FOR(verb) (1u << VERB_##verb)
#define FOR_RUNS (FOR(OPEN) | FOR(SIM) | FOR(SHOT))

static const struct {
    const char *name;
    unsigned verbs;
} OPTIONS[OPTION_COUNT] = {
    [OPTION_SEED] = {"--seed", FOR_RUNS | FOR(SERVE)},
    [OPTION_TICKS] = {"--ticks", FOR(SIM) | FOR(SHOT) | FOR(JOIN)},
    [OPTION_RUNS] = {"--runs", FOR(SIM)},
    [OPTION_SIZE] = {"--size", FOR(OPEN) | FOR(JOIN) | FOR(SHOT) | FOR(REPLAY)},
    [OPTION_TUNING] = {"--tuning", FOR_RUNS | FOR(SERVE) | FOR(TUNING)},
    [OPTION_SET] = {"--set", FOR_RUNS | FOR(SERVE) | FOR(TUNING)},
    [OPTION_INPUT] = {"--input", FOR_RUNS},
    [OPTION_RECORD] = {"--record", FOR_RUNS | FOR(SERVE)},
    [OPTION_OUT] = {"--out", FOR(SHOT)},
    [OPTION_DATA_DIR] = {"--data-dir", UINT_MAX},
    [OPTION_MAP] = {"--map", FOR_RUNS | FOR(REPLAY) | FOR(CHECK)},
    [OPTION_LOAD] = {"--load", FOR_RUNS | FOR(SERVE)},
    [OPTION_SAVE] = {"--save", FOR_RUNS | FOR(SERVE)},
    [OPTION_QUALITY] = {"--quality", FOR(OPEN) | FOR(JOIN) | FOR(SHOT) | FOR(REPLAY)},
    [OPTION_BIND] = {"--bind", FOR(OPEN) | FOR(SERVE)},
    [OPTION_PORT] = {"--port", FOR(OPEN) | FOR(SERVE)},
    [OPTION_NAME] = {"--name", FOR(JOIN)},
    [OPTION_NEW] = {"--new", FOR(SERVE)},
    [OPTION_TRACE] = {"--trace", FOR(SIM) | FOR(REPLAY)},
    [OPTION_BOT] = {"--bot", FOR_RUNS | FOR(JOIN)},
    [OPTION_VERIFY] = {"--verify", FOR(REPLAY)},
    [OPTION_JSON] = {"--json", FOR(CHECK)},
};

static const Place COMMAND_LINE = {"quarters", 0};

static bool read_whole(Text text, const char *name, double least, double most, double *number,
                       Error *error) {
    return text_to_number(text, (NumberRule){name, least, most, true}, COMMAND_LINE, number, error);
}

static bool read_int(Text text, const char *name, int least, int most, int *whole, Error *error) {
    double number = 0;
    bool read = read_whole(text, name, least, most, &number, error);
    *whole = (int)number;
    return read;
}

static bool read_seed(Arguments *arguments, Text text, Error *error) {
    double number = 0;
    arguments->seeded = read_whole(text, "--seed", 0, MAX_SEED, &number, error);
    arguments->seed = (uint64_t)number;
    return arguments->seeded;
}

static bool read_size(Arguments *arguments, Text text, Error *error) {
    Text width;
    Text height;
    if (!text_split(text, 'x', &width, &height) && !text_split(text, 'X', &width, &height))
        return fail(error, "quarters: --size is '%.*s', but must be WIDTHxHEIGHT, such as 1280x720",
                    TEXT_QUOTE(text));
    return read_int(width, "--size's width", SMALLEST_PICTURE, LARGEST_PICTURE, &arguments->width,
                    error) &&
           read_int(height, "--size's height", SMALLEST_PICTURE, LARGEST_PICTURE,
                    &arguments->height, error);
}

// `value` is NULL only for an option that needs none.
static bool take_option(Arguments *arguments, Option option, const char *value, Error *error) {
    const char **paths[OPTION_COUNT] = {
        [OPTION_INPUT] = &arguments->input, [OPTION_RECORD] = &arguments->record,
        [OPTION_OUT] = &arguments->out,     [OPTION_DATA_DIR] = &arguments->data_dir,
        [OPTION_MAP] = &arguments->map,     [OPTION_LOAD] = &arguments->load,
        [OPTION_SAVE] = &arguments->save,   [OPTION_BIND] = &arguments->bind,
        [OPTION_NAME] = &arguments->name};
    bool *flags[OPTION_COUNT] = {[OPTION_BOT] = &arguments->bot,
                                 [OPTION_VERIFY] = &arguments->verify,
                                 [OPTION_JSON] = &arguments->json,
                                 [OPTION_NEW] = &arguments->is_new};
    Text text = text_of(value ? value : "");
    switch (option) {
    case OPTION_SEED:
        return read_seed(arguments, text, error);
    case OPTION_TICKS:
        return read_int(text, "--ticks", 0, MAX_TICKS, &arguments->ticks, error);
    case OPTION_RUNS:
        return read_int(text, "--runs", 1, MOST_RUNS, &arguments->runs, error);
    case OPTION_PORT:
        return read_int(text, "--port", 0, UINT16_MAX, &arguments->port, error);
    case OPTION_SIZE:
        return read_size(arguments, text, error);
    case OPTION_QUALITY:
        arguments->quality = text_is(text, "low") ? QUALITY_LOW : QUALITY_FULL;
        return text_is(text, "low") || text_is(text, "full") ||
               fail(error, "quarters: --quality is '%.*s', but must be low or full",
                    TEXT_QUOTE(text));
    case OPTION_TUNING:
    case OPTION_SET:
        arguments->overrides[arguments->override_count++] =
            (Override){option == OPTION_TUNING, .text = value};
        return true;
    case OPTION_TRACE:
        arguments->trace = value ? TRACE_EVENTS : TRACE_ALL;
        return !value || text_is(text, "events") ||
               fail(error, "quarters: write --trace or --trace=events, not --trace=%s", value);
    default:
        if (paths[option])
            *paths[option] = value;
        if (flags[option])
            *flags[option] = true;
        return !flags[option] || !value ||
               fail(error, "quarters: %s takes no value", OPTIONS[option].name);
    }
}

static bool find_option(Text name, Option *option, Error *error) {
    Option closest = 0;
    for (*option = 0; *option < OPTION_COUNT; ++*option) {
        if (text_is(name, OPTIONS[*option].name))
            return true;
        if (text_distance(name, OPTIONS[*option].name) < text_distance(name, OPTIONS[closest].name))
            closest = *option;
    }
    if (text_distance(name, OPTIONS[closest].name) > 2)
        return fail(error, "quarters: unknown option '%.*s'", TEXT_QUOTE(name));
    return fail(error, "quarters: unknown option '%.*s'; did you mean %s?", TEXT_QUOTE(name),
                OPTIONS[closest].name);
}

// Moves `*next` past a value that is a word of its own.
static bool read_option(Arguments *arguments, char ***next, char **end, unsigned *given,
                        Error *error) {
    const char *word = *(*next)++;
    const char *equals = strchr(word, '=');
    const char *value = equals ? equals + 1 : NULL;
    Option option;
    if (!find_option((Text){word, strcspn(word, "=")}, &option, error))
        return false;
    if (option < OPTION_TRACE && !value && *next < end && strncmp(**next, "--", 2) != 0)
        value = *(*next)++;
    if (option < OPTION_TRACE && (!value || !*value))
        return fail(error, "quarters: %s needs a value", OPTIONS[option].name);
    *given |= 1u << option;
    return take_option(arguments, option, value, error);
}

static bool fail_naming_games(const char *problem, const char *word, Error *error) {
    error_set(error, "quarters: %s '%.*s'; the games are", problem, TEXT_QUOTE(text_of(word)));
    for (int i = 0; i < GAME_COUNT; i++)
        error_set(error, "%s%s %s", error->message, i > 0 ? "," : "", GAMES[i].rules->name);
    return false;
}

static bool read_operands(Arguments *arguments, const char **operands, int count, Error *error) {
    if (count == 0)
        return true;
    for (Verb verb = VERB_SIM; verb < VERB_COUNT; verb++) {
        if (text_is(text_of(operands[0]), VERBS[verb].name))
            arguments->verb = verb;
    }
    Operand operand = VERBS[arguments->verb].operand;
    if (arguments->verb == VERB_OPEN && !(arguments->game = game_find(operands[0])))
        return fail_naming_games("unknown command or game", operands[0], error);
    if (operand == TAKES_GAME && count < 2)
        return fail_naming_games("a game must follow", operands[0], error);
    if (operand == TAKES_FILE && count < 2)
        return fail(error, "quarters: a file must follow '%s'", operands[0]);
    if (operand == TAKES_ADDRESS && count < 2)
        return fail(error, "quarters: HOST:PORT must follow '%s'", operands[0]);
    if (operand == TAKES_GAME && !(arguments->game = game_find(operands[1])))
        return fail_naming_games("unknown game", operands[1], error);
    if (operand == TAKES_FILE)
        arguments->file = operands[1];
    if (operand == TAKES_ADDRESS)
        arguments->address = operands[1];
    if (arguments->verb == VERB_SERVE || arguments->verb == VERB_JOIN)
        arguments->game = game_for_company();
    int expected = operand == TAKES_NOTHING ? 1 : 2;
    return count == expected || fail(error, "quarters: unexpected '%s'", operands[expected]);
}

static bool is_same_file(const char *a, const char *b) {
    return a && b && (strcmp(a, b) == 0 || (file_stamp(a) != 0 && file_stamp(a) == file_stamp(b)));
}

// The FILE of --map FILE:NAME.
static bool is_map_file(const char *map, const char *output) {
    char path[PATH_MAX];
    const char *colon = map ? strrchr(map, ':') : NULL;
    text_copy(path, sizeof path, colon ? (Text){map, (size_t)(colon - map)} : text_of(""));
    return is_same_file(output, map) || is_same_file(output, path);
}

static bool check_output(const Arguments *arguments, const char *output, const char *other,
                         Error *error) {
    // A save may replace the one that was loaded.
    bool clashes = is_same_file(output, other) || is_same_file(output, arguments->input) ||
                   is_map_file(arguments->map, output) ||
                   (output != arguments->save && is_same_file(output, arguments->load));
    for (int i = 0; i < arguments->override_count; i++)
        clashes |=
            arguments->overrides[i].is_file && is_same_file(output, arguments->overrides[i].text);
    return !clashes ||
           fail(error, "quarters: '%s' is named twice, and would be written over", output);
}

static bool check_game_files(const Arguments *arguments, Error *error) {
    const Rules *rules = arguments->game ? arguments->game->rules : NULL;
    if ((arguments->load || arguments->save) && !(rules && rules->caption))
        return fail(error, "quarters: --load and --save need a game that has saves");
    if (arguments->map && !arguments->file && !(rules && rules->load_map))
        return fail(error, "quarters: --map needs a game that plays outside maps");
    if ((arguments->load || arguments->save) && arguments->runs > 1)
        return fail(error, "quarters: a save holds one run, so it does not go with --runs");
    return !(arguments->load && arguments->seeded) ||
           fail(error, "quarters: a save has its own seed, so --load does not go with --seed");
}

static bool check_together(const Arguments *arguments, unsigned given, Error *error) {
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (given >> option & 1 && !(OPTIONS[option].verbs >> arguments->verb & 1))
            return fail(error, "quarters: %s does not go with %s", OPTIONS[option].name,
                        arguments->verb == VERB_OPEN ? "a window" : VERBS[arguments->verb].name);
    }
    if (arguments->bot && arguments->input)
        return fail(error, "quarters: --bot and --input both say who plays; give one of them");
    if (arguments->input && !arguments->game)
        return fail(error, "quarters: --input needs a game to play");
    if (arguments->record && arguments->runs > 1)
        return fail(error, "quarters: --record holds one run, so it does not go with --runs");
    if (arguments->seed + (uint64_t)arguments->runs - 1 > MAX_SEED)
        return fail(error, "quarters: --runs goes past the largest seed");
    if (arguments->verb == VERB_JOIN && arguments->bot && !arguments->name)
        return fail(error, "quarters: join --bot needs --name NAME");
    if (arguments->verb == VERB_JOIN && !arguments->bot && given >> OPTION_TICKS & 1)
        return fail(error, "quarters: join takes --ticks only with --bot");
    if (arguments->is_new && arguments->load)
        return fail(error, "quarters: --new and --load both say where to begin; give one of them");
    if (arguments->verb == VERB_SHOT && !arguments->out)
        return fail(error, "quarters: shot needs --out FILE.png");
    if (arguments->verb == VERB_REPLAY && arguments->trace && !arguments->verify)
        return fail(error, "quarters: --trace needs --verify");
    return check_game_files(arguments, error) &&
           check_output(arguments, arguments->record, arguments->out, error) &&
           check_output(arguments, arguments->out, arguments->save, error) &&
           check_output(arguments, arguments->save, arguments->record, error);
}

bool arguments_read(Arguments *arguments, Arena *arena, int count, char **words, Error *error) {
    *arguments = (Arguments){.seed = 1,
                             .ticks = 1000000,
                             .runs = 1,
                             .width = 1280,
                             .height = 720,
                             .port = USUAL_PORT_WANTED};
    arguments->overrides = ARENA_ARRAY(arena, Override, count);
    const char **operands = ARENA_ARRAY(arena, const char *, count);
    int operand_count = 0;
    unsigned given = 0;
    for (char **next = words; next < words + count;) {
        Text word = text_of(*next);
        if (text_is(word, "--help") || text_is(word, "-h") || text_is(word, "--version")) {
            arguments->verb = text_is(word, "--version") ? VERB_VERSION : VERB_HELP;
            return true;
        }
        if (word.start[0] != '-')
            operands[operand_count++] = *next++;
        else if (!read_option(arguments, &next, words + count, &given, error))
            return false;
    }
    return read_operands(arguments, operands, operand_count, error) &&
           check_together(arguments, given, error);
}
