// What fighting looks and sounds like.

#include "games/dungeon/view/reactions.h"

#include <stdio.h>

static const float FRIEND_DECIBELS = -5;
static const float FRIEND_NUMBER_SIZE = 0.65f;
static const float SHOT_REACH = 4; // metres from a missile to what it hurts on the next tick

static const Spray SPARKS = {"spark", 9, 4.5f, 0.16f, 0.3f, 7, 0.35f, {255, 220, 140, 0}};
static const Spray IMPACT = {"spark", 1, 0, 0.5f, 2, 0, 0.14f, {255, 240, 210, 0}};
static const Spray SHOCK = {"ring", 1, 0, 0.4f, 5, 0, 0.3f, {255, 230, 160, 0}};
static const Spray SMOKE = {"puff", 7, 1.3f, 0.45f, 2, -0.8f, 0.7f, {50, 44, 66, 130}};
static const Spray BLAZE = {"puff", 12, 4, 0.5f, 1.8f, -2, 0.45f, {255, 110, 30, 0}};
static const Spray TRAIL = {"puff", 1, 0.5f, 0.26f, 0.3f, -1.5f, 0.3f, {255, 120, 30, 0}};
static const Spray VAPOUR = {"puff", 9, 1.8f, 0.6f, 1.8f, -1.6f, 0.6f, {70, 24, 130, 60}};
static const Spray MENDING = {"spark", 12, 1.2f, 0.22f, 0.3f, -3, 0.9f, {120, 255, 160, 0}};
static const Spray ICE = {"shot_frost", 26, 9, 0.3f, 0.5f, 9, 0.55f, {255, 255, 255, 200}};

static const struct {
    const char *sound;
    Spray debris;
} STUFFS[] = {
    [MADE_OF_FLESH] = {"hit_flesh", {"shard", 10, 3.5f, 0.08f, 0.6f, 11, 0.5f, HEX(0xb01828)}},
    [MADE_OF_BONE] = {"hit_bone", {"shard", 10, 3.8f, 0.08f, 0.8f, 11, 0.55f, HEX(0xdccba2)}},
    [MADE_OF_SLIME] = {"hit_slime", {"shard", 12, 3.2f, 0.12f, 0.5f, 11, 0.6f, HEX(0xa0d030)}},
    [MADE_OF_STONE] = {"hit_stone", {"shard", 8, 4.2f, 0.09f, 0.8f, 12, 0.5f, HEX(0x78788c)}},
    [MADE_OF_MIST] = {"hit_flesh", {"puff", 5, 1.8f, 0.3f, 1.8f, -1, 0.5f, {150, 190, 230, 30}}},
};

static bool is_monster(int kind) {
    return is_among(kind, KIND_MONSTER, MONSTER_KIND_COUNT);
}

static bool is_boss(const Reaction *reaction, int kind) {
    const Content *content = reaction->scene->given.content;
    return is_monster(kind) && content->bestiary.natures[kind - KIND_MONSTER]->is_boss;
}

static void cry(const Reaction *reaction, int kind, const char *what) {
    char effect[2 * NAME_CAPACITY];
    snprintf(effect, sizeof effect, "%s_%s", CREATURES[kind - KIND_MONSTER].figure, what);
    sound(reaction, effect);
}

static void speak(const Reaction *reaction, int phase) {
    const char *line =
        word_if_any(reaction->view->desc.words, DUNGEON_KIND_NAMES[reaction->event->kind],
                    phrase_of_number(phase).text);
    if (line)
        proclaim(reaction, line);
}

// Whatever lights up the room shares one limit.
static bool may_glare(const Reaction *reaction) {
    double now = reaction->scene->seconds;
    return reaction->view->glared_at == now || flash_is_due(&reaction->view->glared_at, now);
}

static void flare(const Reaction *reaction) {
    DungeonView *view = reaction->view;
    view->burst_at = reaction->scene->seconds;
    if (may_glare(reaction)) {
        view->flare = reaction->position;
        view->flared_at = reaction->scene->seconds;
    }
    scatter(reaction, BLAZE);
    sound(reaction, "ember_burst");
}

// A radius of 0 makes a stroke of lightning.
static void blast(const Reaction *reaction, float radius, Colour colour) {
    add_blast(reaction->view, (Blast){reaction->position, radius, colour, reaction->scene->seconds,
                                      .glares = radius == 0 && may_glare(reaction)});
}

static void show_number(const Reaction *reaction, Colour colour, float size) {
    DungeonView *view = reaction->view;
    view->numbers[view->next_number] = (Number){(int)reaction->event->amount, reaction->position,
                                                reaction->scene->seconds, colour, size};
    view->next_number = (view->next_number + 1) % MAX_NUMBERS;
}

// The player's own deeds are heard from close by, and a friend's from where the friend is.
static void sound_of_hero(const Reaction *reaction, const char *effect, float decibels) {
    const Hero *other = friend_in(reaction);
    if (other)
        play_at(reaction->view, reaction->scene, effect, eye_of(other), decibels + FRIEND_DECIBELS);
    else if (is_own(reaction))
        play_varied(reaction->view, effect, decibels);
}

void on_warn(const Reaction *reaction) {
    int kind = reaction->event->kind;
    if (is_monster(kind))
        cry(reaction, kind, "warn");
    else if (is_among(kind, KIND_TRAP, TRAP_KIND_COUNT))
        play_at(reaction->view, reaction->scene, "spikes_warn", reaction->position, -8);
    else if (kind == KIND_SWORD)
        sound_of_hero(reaction, "swap", -12);
    else
        sound_of_hero(reaction, kind == KIND_BOW ? "bow_draw" : "cast", 0);
}

void on_notice(const Reaction *reaction) {
    if (!is_monster(reaction->event->kind))
        return;
    cry(reaction, reaction->event->kind, "notice");
    if (is_boss(reaction, reaction->event->kind))
        speak(reaction, 1);
}

static void on_hero_shot(const Reaction *reaction, int kind) {
    const DungeonTuning *tuning = reaction->scene->given.tuning;
    if (kind == KIND_FROST) {
        blast(reaction, tuning->frost.reach, SEAL);
        spray(reaction->view, reaction->scene,
              vec3(reaction->position.at, reaction->position.z + 0.8f), ICE);
    }
    if (kind == KIND_WHIRLWIND)
        add_blast(reaction->view,
                  (Blast){vec3(reaction->position.at, reaction->position.z + 1),
                          tuning->sword.reach + 1.2f, PARCHMENT, .born = reaction->scene->seconds});
    reaction->view->striker = reaction->event->id;
    sound_of_hero(reaction,
                  kind == KIND_SWORD       ? "swing"
                  : kind == KIND_WHIRLWIND ? "whirl"
                  : kind == KIND_FROST     ? "frost"
                  : kind == KIND_LIGHTNING ? "zap"
                                           : "bow_loose",
                  kind == KIND_EMBER ? -8 : 0);
}

void on_shot(const Reaction *reaction) {
    static const char *const TRAPS[TRAP_KIND_COUNT] = {"spikes", "flame_jet", "dart"};
    static const char *const FOLLOWERS[ROLE_COUNT] = {"swing", "taunt", "cast"};
    int kind = reaction->event->kind;
    if (is_monster(kind))
        cry(reaction, kind, "attack");
    else if (is_among(kind, KIND_TRAP, TRAP_KIND_COUNT))
        play_at(reaction->view, reaction->scene, TRAPS[kind - KIND_TRAP], reaction->position, -5);
    else if (is_among(kind, KIND_FOLLOWER, ROLE_COUNT))
        play_at(reaction->view, reaction->scene, FOLLOWERS[kind - KIND_FOLLOWER],
                reaction->position, -8);
    else
        on_hero_shot(reaction, kind);
}

static void on_own_hit(const Reaction *reaction) {
    DungeonView *view = reaction->view;
    int by = reaction->event->by;
    view->hurt_at = reaction->scene->seconds;
    view->hurt_from = reaction->event->position;
    shake(reaction, 1.4f);
    play_varied(view, "hurt", 0);
    if (by == KIND_MISSILE + MISSILE_WEB || by == KIND_MISSILE + MISSILE_VENOM)
        play_varied(view, "splat", 0);
}

// The event's position is where the blow came from.
static void on_friend_hit(const Reaction *reaction, const Hero *other) {
    Reaction at = *reaction;
    at.position.at = other->body.position;
    scatter(&at, STUFFS[MADE_OF_FLESH].debris);
    sound_of_hero(reaction, "hurt", 0);
}

// A hit does not name its hero: it is whoever shot the missile beside it, or else attacked last.
static int seat_behind_hit(const Reaction *reaction) {
    const Sight *before = reaction->scene->previous;
    int by = reaction->event->by;
    int seat = seat_in_sight(reaction->scene->current, reaction->view->striker);
    if ((by != KIND_ARROW && by != KIND_EMBER) || before->floor_count == 0)
        return seat;
    float nearest = SHOT_REACH;
    for (int i = 0; i < before->floors->shot_count; i++) {
        const Shot *shot = &before->floors->shots[i];
        float distance = vec2_distance(shot->position.at, reaction->position.at);
        if (is_among(shot->seat, 0, MAX_SEATS) && distance < nearest) {
            nearest = distance;
            seat = shot->seat;
        }
    }
    return seat;
}

void on_hit(const Reaction *reaction) {
    DungeonView *view = reaction->view;
    const Event *event = reaction->event;
    double now = reaction->scene->seconds;
    if (event->by == KIND_POISON || event->by == KIND_FLAMES) {
        show_number(reaction, event->by == KIND_POISON ? missile_colour(MISSILE_VENOM) : FIRE,
                    0.7f);
        return;
    }
    Actor *actor = actor_of(view, event->id);
    actor->hurt_at = now;
    flash_is_due(&actor->flashed_at, now);
    if (is_own(reaction)) {
        on_own_hit(reaction);
        return;
    }
    if (friend_in(reaction)) {
        on_friend_hit(reaction, friend_in(reaction));
        return;
    }
    bool is_blade = event->by == KIND_SWORD || event->by == KIND_WHIRLWIND;
    bool is_by_hero = !is_among(event->by, KIND_FOLLOWER, ROLE_COUNT) && is_monster(event->kind);
    int seat = seat_behind_hit(reaction);
    bool is_ours = is_by_hero && seat == ((const Sight *)reaction->scene->current)->seat;
    unsigned stuff =
        is_monster(event->kind) ? CREATURES[event->kind - KIND_MONSTER].stuff : MADE_OF_FLESH;
    if (is_ours)
        show_number(reaction, view->is_critical ? BRASS : PARCHMENT, view->is_critical ? 1.5f : 1);
    else if (is_by_hero)
        show_number(reaction, SEAT_COLOURS[seat], FRIEND_NUMBER_SIZE);
    view->is_critical = false;
    scatter(reaction, STUFFS[stuff].debris);
    scatter(reaction, IMPACT);
    play_at(view, reaction->scene, STUFFS[stuff].sound, reaction->position, is_ours ? 0 : -7);
    if (is_blade && is_ours)
        shake(reaction, 0.35f);
    if (event->by == KIND_LIGHTNING)
        blast(reaction, 0, SEAL);
    if (event->by == KIND_EMBER && view->burst_at != now)
        flare(reaction);
}

static void on_miss(const Reaction *reaction) {
    int by = reaction->event->by;
    if (by == KIND_EMBER) {
        flare(reaction);
    } else if (by == KIND_LIGHTNING || by == KIND_MISSILE + MISSILE_THUNDER) {
        blast(reaction, 0, SEAL);
        scatter(reaction, SPARKS);
        play_at(reaction->view, reaction->scene, "thunder", reaction->position,
                by == KIND_LIGHTNING ? -10 : -3);
    } else {
        Spray splash = SPARKS;
        splash.colour = is_among(by, KIND_MISSILE, MISSILE_COUNT)
                            ? colour_glow(missile_colour((Missile)(by - KIND_MISSILE)), 1)
                            : splash.colour;
        scatter(reaction, splash);
        play_at(reaction->view, reaction->scene,
                by == KIND_SWORD || by == KIND_ARROW ? "hit_wall" : "splat", reaction->position,
                by == KIND_SWORD ? 0 : -5);
    }
}

void on_block(const Reaction *reaction) {
    const Event *event = reaction->event;
    Reaction at = *reaction;
    if (event->kind == KIND_WALL) {
        on_miss(reaction);
        return;
    }
    const Hero *blocker = hero_in_sight(reaction->scene->current, event->id);
    if (blocker) {
        at.position.at = vec2_advance(
            blocker->body.position,
            vec2_limit(vec2_subtract(event->position, blocker->body.position), 2), 0.4f);
        reaction->view->striker = event->id;
    }
    if (is_own(reaction))
        shake(reaction, 0.5f);
    scatter(&at, SPARKS);
    if (event->amount > 0)
        scatter(&at, SHOCK);
    sound(&at, event->amount > 0 ? "parry" : "block");
}

static void on_monster_death(const Reaction *reaction) {
    const Event *event = reaction->event;
    const Content *content = reaction->scene->given.content;
    const Nature *nature = content->bestiary.natures[event->kind - KIND_MONSTER];
    scatter(reaction, SMOKE);
    cry(reaction, event->kind, "die");
    play_at(reaction->view, reaction->scene, "burst", reaction->position, -6);
    if (nature->attack == MOVE_BURST) {
        flare(reaction);
        blast(reaction, nature->blast, FIRE);
        sound(reaction, "explode");
        shake_if_near(reaction, 1.5f);
    }
    if (nature->is_boss) {
        scatter(reaction, MAGIC);
        blast(reaction, 9, SEAL);
        shake_if_near(reaction, 2.5f);
    }
}

static void on_hero_death(const Reaction *reaction) {
    DungeonView *view = reaction->view;
    const Hero *other = friend_in(reaction);
    if (other) {
        play_here(view, "follower_down", 0);
        toast(reaction, phrase(view->desc.words, "tell.friend_down", hero_name(view, other)));
    } else if (is_own(reaction)) {
        play_here(view, "die", 0);
        proclaim(reaction, line_of(view, "tell", "died"));
    }
}

static void on_follower_death(const Reaction *reaction) {
    DungeonView *view = reaction->view;
    const Event *event = reaction->event;
    if (reaction->hero->followers[event->kind - KIND_FOLLOWER].id != event->id) {
        play_at(view, reaction->scene, "follower_down", reaction->position, FRIEND_DECIBELS);
        return;
    }
    play_here(view, "follower_down", 0);
    toast(reaction, phrase(view->desc.words, "tell.follower_down",
                           line_of(view, "names", DUNGEON_KIND_NAMES[event->kind])));
}

void on_kill(const Reaction *reaction) {
    DungeonView *view = reaction->view;
    const Event *event = reaction->event;
    Reaction above = *reaction;
    if (event->kind == KIND_HERO) {
        on_hero_death(reaction);
    } else if (event->kind == KIND_CHEST) {
        actor_of(view, event->id)->hurt_at = reaction->scene->seconds;
        above.position.z += 0.8f;
        scatter(&above, GLITTER);
        sound(&above, "chest");
        sound(&above, "burst");
    } else if (is_among(event->kind, KIND_FOLLOWER, ROLE_COUNT)) {
        on_follower_death(reaction);
    } else if (is_monster(event->kind)) {
        on_monster_death(reaction);
    }
}

void on_heal(const Reaction *reaction) {
    const Event *event = reaction->event;
    show_number(reaction, TRAIT_COLOURS[TRAIT_SWIFT], 0.9f);
    scatter(reaction, MENDING);
    // Only a revive is one hero's doing to another.
    if (event->kind == KIND_HERO && event->by == KIND_HERO) {
        scatter(reaction, GLITTER);
        sound(reaction, "shrine");
        if (is_own(reaction))
            proclaim(reaction, line_of(reaction->view, "tell", "rescued"));
    }
    if (event->by != KIND_POTION && event->by != KIND_SKILL && event->by != event->kind)
        play_at(reaction->view, reaction->scene, "mend", reaction->position, -3);
}

void on_phase(const Reaction *reaction) {
    speak(reaction, (int)reaction->event->amount);
    scatter(reaction, MAGIC);
    blast(reaction, 8, LOOT_COLOURS[LOOT_EXP]);
    play_here(reaction->view, "phase", 0);
    shake_if_near(reaction, 2);
}

void on_apparition(const Reaction *reaction) {
    DungeonView *view = reaction->view;
    const Event *event = reaction->event;
    if (event->type == EVENT_SPAWN)
        actor_of(view, event->id)->appeared_at = reaction->scene->seconds;
    if (!is_monster(event->kind) && event->kind != KIND_HERO)
        return;
    scatter(reaction,
            event->kind == KIND_MONSTER + MONSTER_OOZE ? STUFFS[MADE_OF_SLIME].debris : VAPOUR);
    if (view->conjured_at != reaction->scene->seconds && event->kind != KIND_MONSTER + MONSTER_OOZE)
        sound(reaction, event->type == EVENT_SPAWN ? "summon" : "blink");
    view->conjured_at = reaction->scene->seconds;
}

void watch_fights(DungeonView *view, const Scene *scene) {
    const Sight *sight = scene->current;
    const Floor *floor = sight->floors;
    for (const Shot *shot = floor->shots; shot < floor->shots + floor->shot_count; shot++) {
        Spray trail = TRAIL;
        trail.colour = colour_glow(missile_colour(shot->missile), 1);
        if (shot->missile == MISSILE_EMBER ||
            (shot->missile >= MISSILE_VENOM && shot->missile <= MISSILE_BOLT &&
             (view->ticks + shot->id) % 4 == 0))
            spray(view, scene, shot->position, trail);
    }
    for (const Monster *monster = floor->monsters; monster < floor->monsters + floor->monster_count;
         monster++) {
        if (monster->mood != MOOD_STRIKING || monster->move != MOVE_SLAM ||
            monster->mood_ticks != BLOW_TICK)
            continue;
        Reaction reaction = {view, scene, .hero = sight->heroes,
                             .position = vec3(monster->body.position, monster->body.z + 0.1f)};
        blast(&reaction, nature_of(scene->given.content, monster)->blast + 0.5f, FIRE);
        scatter(&reaction, DUST);
        sound(&reaction, "slam");
        shake_if_near(&reaction, 1.8f);
    }
}
