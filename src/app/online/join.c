#include "app/commands/commands.h"

#include "app/online/headless.h"
#include "online/bot_guest.h"
#include "online/udp.h"
#include "run/report.h"

#include <stdlib.h>

// A guest has no state but the one that it forecasts from the last snapshot.
static void print_summary(const BotGuest *player, Arena *arena) {
    Feed feed = client_feed(guest_client(player->guest));
    const Rules *rules = feed.facts->rules;
    RunFacts facts = *feed.facts;
    void *state = arena_take(arena, rules->state->size);
    feed_observe(feed, player->observation);
    rules->company->forecast_begin(state, player->observation);
    facts.tick = player->ticks;
    report_seen_summary(&facts, state, stdout);
}

static bool is_over(const BotGuest *player) {
    return client_feed(guest_client(player->guest)).facts->result.outcome != OUTCOME_RUNNING;
}

static bool play(Task *task, GuestDesc desc) {
    const Arguments *arguments = &task->arguments;
    BotGuest player = bot_guest_open(&task->arena, desc, arguments->name);
    const Client *client = guest_client(player.guest);
    bool is_there = true;
    headless_catch_signals();
    for (double due = platform_seconds();
         is_there && !headless_is_stopping() && !is_over(&player) &&
         (player.ticks < arguments->ticks || guest_stage(player.guest) != GUEST_PLAYING);)
        is_there = bot_guest_tick(&player, headless_await_tick(&due, client_pace(client)));
    if (!is_there)
        error_set(&task->error, "%s: %s", arguments->address, guest_problem(player.guest));
    else if (client_is_ready(client))
        print_summary(&player, &task->arena);
    guest_close(player.guest);
    return is_there;
}

int command_join(Task *task) {
    const Arguments *arguments = &task->arguments;
    const Rules *rules = arguments->game->rules;
    const char *password = getenv("QUARTERS_PASSWORD");
    if (arguments->name && !lobby_is_name(arguments->name)) {
        error_set(&task->error, "quarters: --name: %s",
                  refusal_message(REFUSAL_NAME, "", SIDE_GUEST).message);
        return EXIT_USAGE;
    }
    if (!arguments->bot)
        return run_window(task, NULL);
    if (!password || !*password) {
        error_set(&task->error, "quarters: join --bot needs the password in QUARTERS_PASSWORD");
        return EXIT_USAGE;
    }
    GuestDesc desc = {runner_facts(runner_create(&task->arena, rules, NULL)), .password = password};
    if (!identity_load(&desc.identity, true, &task->error))
        return EXIT_FAILED;
    Udp *udp =
        udp_connect(&task->arena, arguments->address, guest_largest_packet(rules), &task->error);
    if (!udp)
        return EXIT_FAILED;
    desc.wire = udp_wire(udp);
    bool played = play(task, desc);
    udp_close(udp);
    return played ? EXIT_DONE : EXIT_FAILED;
}
