// Heroes taking seats and leaving them. One who leaves is kept, and can come back to any seat.

#include "games/dungeon/rules/step.h"

#include "base/text.h"

// The seats' heroes are numbered first, and then the reserve's.
static Hero *hero_numbered(Dungeon *game, int number) {
    int index = number - FIRST_CHARACTER_NUMBER;
    if (index >= MAX_SEATS + game->reserve_count)
        return NULL;
    return index < MAX_SEATS ? &game->heroes[index] : &game->reserve[index - MAX_SEATS];
}

int seats_count_heroes(const Dungeon *game) {
    int count = game->reserve_count;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        count += game->heroes[seat].id != 0;
    return count;
}

static bool is_blank(const Hero *hero) {
    return hero->talk == TALK_INTRODUCTION && !*hero->name;
}

void seats_list_characters(const void *state, Given given, Roster *roster) {
    const Dungeon *game = state;
    roster->count = 0;
    for (int i = 0; i < MAX_SEATS + game->reserve_count; i++) {
        const Hero *hero = i < MAX_SEATS ? &game->heroes[i] : &game->reserve[i - MAX_SEATS];
        if (hero->id == 0)
            continue;
        Character *listed = &roster->items[roster->count++];
        *listed = (Character){hero->id, .level = hero->level, .seat = is_playing(hero) ? i + 1 : 0,
                              .number = FIRST_CHARACTER_NUMBER + i, is_blank(hero)};
        text_copy(listed->name, sizeof listed->name, text_of(hero->name));
        text_copy(listed->where, sizeof listed->where,
                  text_of(name_of_place(given.content, hero->place)));
    }
}

static void seat_newcomer(const Step *step, Hero *seat) {
    Dungeon *game = step->game;
    if (seats_count_heroes(game) == MAX_CHARACTERS)
        return;
    if (seat->id != 0)
        game->reserve[game->reserve_count++] = *seat;
    hero_create(step, seat);
}

static void seat_again(const Step *step, Hero *seat, Hero *wanted) {
    Dungeon *game = step->game;
    if (!wanted || wanted->id == 0 || !wanted->is_away)
        return;
    Hero displaced = *seat;
    *seat = *wanted;
    *wanted = displaced;
    for (int i = game->reserve_count - 1; i >= 0; i--) {
        if (game->reserve[i].id == 0)
            game->reserve[i] = game->reserve[--game->reserve_count];
    }
    hero_return(step, seat);
}

static void join(const Step *step, Hero *seat, int number) {
    if (number == JOIN_AS_NEW || (number == JOIN_AS_BEFORE && seat->id == 0))
        seat_newcomer(step, seat);
    else
        seat_again(step, seat, number == JOIN_AS_BEFORE ? seat : hero_numbered(step->game, number));
}

// A door's key must not leave the game with its finder. The scroll is given again to whoever asks.
static void pass_keys_on(const Step *step, Hero *absent, Hero *heir) {
    const Items *items = &step->content->items;
    for (int i = absent->quest_count - 1; i >= 0 && absent->is_away; i--) {
        const ItemKind *kind = item_kind(items, absent->quest[i].kind);
        if (kind->stats[STAT_BOUNTY] > 0 || text_is(text_of(kind->name), "scroll") ||
            text_is(text_of(kind->name), "heirloom") || !pack_add(items, heir, absent->quest[i]))
            continue;
        if (--absent->quest[i].count == 0)
            pack_remove_quest_item(absent, i);
        if (is_playing(heir))
            confide(step, heir, (Event){EVENT_PICKUP, KIND_ITEM, .amount = 1, .name = kind->name});
    }
}

static void gather_keys(const Step *step) {
    Dungeon *game = step->game;
    Hero *heir = game->heroes;
    while (heir < game->heroes + MAX_SEATS && !is_playing(heir))
        heir++;
    for (int i = 0; i < MAX_SEATS + game->reserve_count && heir < game->heroes + MAX_SEATS; i++)
        pass_keys_on(step, hero_numbered(game, FIRST_CHARACTER_NUMBER + i), heir);
}

// Any keys go back to the others, present or not.
static void forget(const Step *step, Hero *hero) {
    for (int i = 0; i < MAX_SEATS + step->game->reserve_count; i++) {
        Hero *other = hero_numbered(step->game, FIRST_CHARACTER_NUMBER + i);
        if (other != hero && other->id != 0)
            pass_keys_on(step, hero, other);
    }
    *hero = (Hero){0};
}

// Leaving is no way round the price of a death. A hero who has not even begun is not kept.
static void leave(const Step *step, Hero *hero) {
    if (hero->place != TOWN && hero->act == ACT_DEAD) {
        Step there = step_on(step, floor_named(step->game, hero->place));
        hero_revive(&there, hero);
    }
    hero->is_away = true;
    hero->held = hero->queued = 0;
    if (is_blank(hero))
        forget(step, hero);
}

bool seats_attend(const Step *step, Hero *hero, const Command *command) {
    int number = command->actions[ACTION_JOIN];
    int duel = command->actions[ACTION_DUEL];
    // Whoever plays with others is taken to know the town.
    for (Spot spot = 0; spot < SPOT_SEWER && number > 0; spot++)
        story_open_spot(step, spot);
    if (!is_playing(hero) && number > 0) {
        join(step, hero, number);
        gather_keys(step);
        return false;
    }
    if (is_playing(hero) && command->actions[ACTION_LEAVE] > 0) {
        leave(step, hero);
        gather_keys(step);
    }
    if (is_playing(hero) && (duel == DUEL_ON || duel == DUEL_OFF))
        hero->duels = duel == DUEL_ON;
    return is_playing(hero);
}
