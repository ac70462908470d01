#include "online/bot_guest.h"

#include "base/text.h"

BotGuest bot_guest_open(Arena *arena, GuestDesc desc, const char *name) {
    const Rules *rules = desc.own->rules;
    BotGuest player = {guest_open(arena, desc), name, arena_take(arena, rules->bot_size),
                       .observation = arena_take(arena, rules->observation_size)};
    rules->bot_start(player.bot, bytes_hash(text_bytes(text_of(name))));
    return player;
}

bool bot_guest_tick(BotGuest *player, double now) {
    const Client *client = guest_client(player->guest);
    Command command = {0};
    if (guest_stage(player->guest) == GUEST_CHOOSING) {
        if (*guest_problem(player->guest))
            return false;
        guest_choose(player->guest, NEW_CHARACTER, player->name);
    }
    if (guest_stage(player->guest) == GUEST_PLAYING) {
        Feed feed = client_feed(client);
        feed_observe(feed, player->observation);
        player->ticks++;
        // It would make a choice again and again until it saw the result.
        if (!client_is_choosing(client))
            command =
                feed.facts->rules->bot_think(player->bot, player->observation, feed.facts->given);
    }
    guest_tick(player->guest, &command, now);
    return guest_stage(player->guest) != GUEST_GONE;
}
