#include "app/online/console.h"

#include "base/text.h"

#include <poll.h>
#include <unistd.h>

typedef enum { ORDER_WHO, ORDER_KICK, ORDER_RELEASE, ORDER_SAY, ORDER_SAVE, ORDER_STOP } Order;
static const char *const ORDERS[] = {"who", "kick", "release", "say", "save", "stop"};
static const Place CONSOLE = {"quarters", 0};

static void list_characters(Log *log, const Roster *roster) {
    Json json;
    if (!log_begin(log, "characters", &json))
        return;
    json_array(&json, "characters");
    for (const Character *each = roster->items; each < roster->items + roster->count; each++) {
        json_object(&json, NULL);
        json_int(&json, "id", each->id);
        json_string(&json, "name", each->name);
        json_int(&json, "level", each->level);
        json_string(&json, "place", each->where);
        json_int(&json, "seat", each->seat);
        json_end(&json);
    }
    json_end(&json);
    log_end(log, &json);
}

// By its name, or else by the id that `who` gives.
static int character_named(const Roster *roster, Text name) {
    int found = 0;
    for (const Character *each = roster->items; each < roster->items + roster->count; each++) {
        if (name.length > 0 && text_is(name, each->name))
            return each->id;
        char id[16];
        snprintf(id, sizeof id, "%d", each->id);
        found = text_is(name, id) ? each->id : found;
    }
    return found;
}

static bool carry_out(Log *log, Text line, Host *host, const Roster *roster, ConsoleWish *wish,
                      Error *error) {
    int order;
    if (!text_to_choice(text_next_word(&line), "order", ORDERS, COUNT_OF(ORDERS), CONSOLE, &order,
                        error))
        return false;
    char rest[sizeof MEMBER(Console, line)];
    text_copy(rest, sizeof rest, text_trim(line));
    *wish = order == ORDER_STOP                             ? CONSOLE_STOP
            : order == ORDER_SAVE || order == ORDER_RELEASE ? CONSOLE_SAVE
                                                            : CONSOLE_NOTHING;
    if (order == ORDER_WHO)
        list_characters(log, roster);
    if (order == ORDER_SAY)
        return host_say(host, rest) ||
               fail(error, "quarters: a line is up to %d bytes of plain text",
                    CHAT_TEXT_CAPACITY - 1);
    if (order != ORDER_KICK && order != ORDER_RELEASE)
        return true;
    return (order == ORDER_KICK ? host_kick : host_release)(
               host, character_named(roster, text_of(rest)), error) ||
           fail(error, "quarters: cannot %s '%s': %s", ORDERS[order], rest, error->message);
}

// The end of the input is no order to stop: a service has none at all.
static bool read_line(Console *console) {
    struct pollfd input = {STDIN_FILENO, .events = POLLIN};
    for (size_t count = 0;
         count < sizeof console->line && !console->is_closed && poll(&input, 1, 0) > 0; count++) {
        char byte;
        console->is_closed = read(STDIN_FILENO, &byte, 1) != 1;
        if (console->is_closed || byte == '\n')
            return true;
        if (console->length < sizeof console->line)
            console->line[console->length++] = byte;
    }
    return false;
}

ConsoleWish console_poll(Console *console, Host *host, const Runner *runner) {
    if (!read_line(console))
        return CONSOLE_NOTHING;
    Roster roster = runner_roster(runner);
    ConsoleWish wish = CONSOLE_NOTHING;
    Error error;
    Text line = text_trim((Text){console->line, console->length});
    if (line.length > 0 && !carry_out(console->log, line, host, &roster, &wish, &error))
        log_remark("%s", error.message);
    console->length = 0;
    return wish;
}
