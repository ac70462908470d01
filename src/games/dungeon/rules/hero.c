// A hero on a floor: looking, walking, and what the hands are doing.

#include "games/dungeon/rules/step.h"

// The share of the hero's speed that each act leaves.
static const float PACES[ACT_COUNT] = {
    [ACT_NONE] = 1,     [ACT_SLASH] = 0.6f, [ACT_BACKSLASH] = 0.6f, [ACT_BLOCK] = 0.45f,
    [ACT_DRAW] = 0.55f, [ACT_LOOSE] = 0.8f, [ACT_CAST] = 0.6f,      [ACT_DRINK] = 0.6f,
};
static const float RECOVERING_PACE = 0.6f;
static const float WADING_PACE = 0.7f;
static const float HASTE_PACE = 1.4f;
static const float SLOWED_PACE = 0.5f;

enum { SLUDGE_TICKS = TICKS_PER_SECOND };

// One ray a tick finds what the map may show. This turn between them spreads them evenly.
static const float GOLDEN_ANGLE = 2.39996f;
static const float REVEAL_RANGE = 18;

static float held_share(const Command *command, int more, int less) {
    return (float)(command->actions[more] - command->actions[less]) / ACTION_FULL;
}

static void look(Hero *hero, const Command *command) {
    hero->body.yaw = wrap_angle(
        hero->body.yaw + held_share(command, ACTION_TURN_RIGHT, ACTION_TURN_LEFT) * FULL_TURN);
    hero->pitch =
        clamp(hero->pitch + held_share(command, ACTION_LOOK_UP, ACTION_LOOK_DOWN) * FULL_TURN,
              -STEEPEST_LOOK, STEEPEST_LOOK);
}

// Takes out of the motion whatever would press into a monster.
static Vec2 around_monsters(const Step *step, const Body *body, Vec2 motion) {
    for (int i = 0; i < step->floor->monster_count; i++) {
        const Monster *monster = &step->floor->monsters[i];
        Vec2 apart = vec2_subtract(monster->body.position, body->position);
        float reach = BODY_RADIUS + BUILDS[monster->kind].radius;
        if (vec2_dot(apart, apart) > reach * reach || monster->mood == MOOD_DEAD ||
            fabsf(monster->body.z - body->z) > BODY_HEIGHT)
            continue;
        Vec2 towards = vec2_towards(body->position, monster->body.position);
        motion = vec2_advance(motion, towards, -max_float(vec2_dot(motion, towards), 0));
    }
    return motion;
}

static void cross_lines(const Step *step, Hero *hero, Vec2 from) {
    const Map *map = step->terrain.map;
    Vec2 to = hero->body.position;
    int block = map_block_at(map, from);
    for (int i = map->block_lines.starts[block]; i < map->block_lines.starts[block + 1]; i++) {
        const Line *line = &map->lines[map->block_lines.items[i]];
        // One who has just arrived must be able to step off a teleporter.
        bool leaves_pad = line->effect.exit == EXIT_TELEPORT && line_side(line, from) == 1;
        if (line_crossing(line, from, to) <= 1 && !leaves_pad && is_here(step, hero))
            effect_apply(step, hero, line->effect);
    }
}

static void walk(const Step *step, Hero *hero, Vec2 direction) {
    const Map *map = step->terrain.map;
    Body *body = &hero->body;
    Vec2 from = body->position;
    int sector = map_sector_at(map, from);
    Material ground = sector != NO_SECTOR && body->z == terrain_gap(step->terrain, sector).floor
                          ? map->sectors[sector].ground
                          : MATERIAL_NONE;
    float pace = min_float(PACES[hero->act], hero->recovery > 0 ? RECOVERING_PACE : 1) *
                 (hero->haste > 0 ? HASTE_PACE : 1) * (hero->slowness > 0 ? SLOWED_PACE : 1) *
                 (is_wet(ground) ? WADING_PACE : 1) *
                 (1 + (float)prowess_in(step, hero).speed / 100);
    if (ground == MATERIAL_SLUDGE && hero->act != ACT_DEAD)
        hero_poison(step, hero, SLUDGE_TICKS);

    Vec2 ahead = vec2_from_angle(body->yaw);
    Vec2 wanted = vec2_advance(vec2_scale(ahead, -direction.y), vec2_right(ahead), direction.x);
    body_steer(body, vec2_scale(wanted, pace * step->tuning->hero.speed / TICKS_PER_SECOND));
    body_slide(step->terrain, body, BODY_RADIUS, around_monsters(step, body, body->velocity));
    body_settle(step->terrain, body, BODY_RADIUS);
    if (hero->act == ACT_DEAD)
        return;
    cross_lines(step, hero, from);
    if (sector != NO_SECTOR && is_here(step, hero))
        effect_apply(step, hero, map->sectors[sector].effect);
}

static void begin(Hero *hero, Act act) {
    hero->act = act;
    hero->act_ticks = 0;
}

static void announce_act(const Step *step, const Hero *hero, Kind kind) {
    Event event = {EVENT_WARN, (int)kind, .id = hero->id, .position = hero->body.position};
    announce(step, foreseen(step, hero, event));
}

static void announce_choice(const Step *step, const Hero *hero, Kind kind) {
    confide(step, hero, foreseen(step, hero, (Event){EVENT_USE, .kind = (int)kind}));
}

static void begin_cast(const Step *step, Hero *hero) {
    float cost = (float)spell_cost(step->tuning, hero->spell);
    if (hero->mana < cost) {
        tell(step, hero, "tell.no_mana");
        return;
    }
    hero->mana -= cost;
    begin(hero, ACT_CAST);
    announce_act(step, hero, spell_kind(hero->spell));
}

static void ready_next_spell(const Step *step, Hero *hero) {
    Spell next = hero->spell;
    do
        next = (next + 1) % SPELL_COUNT;
    while (!knows_spell(hero, next));
    if (next == hero->spell) {
        tell(step, hero, "tell.one_spell");
        return;
    }
    hero->spell = next;
    announce_choice(step, hero, spell_kind(next));
}

static void begin_attack(const Step *step, Hero *hero, Act last) {
    begin(hero, hero->bow_out ? ACT_DRAW : last == ACT_SLASH ? ACT_BACKSLASH : ACT_SLASH);
    announce_act(step, hero, hero->bow_out ? KIND_BOW : KIND_SWORD);
}

static void swap(const Step *step, Hero *hero) {
    if (hero->worn[SLOT_BOW].kind == NO_ITEM) {
        tell(step, hero, "tell.no_bow");
        return;
    }
    hero->bow_out = !hero->bow_out;
    announce_choice(step, hero, hero->bow_out ? KIND_BOW : KIND_SWORD);
}

static bool take_queued(Hero *hero, int action) {
    bool was_queued = hero->queued >> action & 1;
    hero->queued &= ~(1 << action);
    return was_queued;
}

// A press during an act is kept until the hands are free, so that none is lost. The most urgent
// comes first, and the rest wait again.
static void begin_next(const Step *step, Hero *hero, const Command *command, Act last) {
    if (take_queued(hero, ACTION_SWAP))
        swap(step, hero);
    for (int place = 0; place < BELT_SIZE && hero->act == ACT_NONE; place++) {
        if (take_queued(hero, ACTION_POTION + place) && pack_drink(step, hero, &hero->belt[place]))
            begin(hero, hero->place != TOWN ? ACT_DRINK : ACT_NONE);
    }
    if (hero->place == TOWN)
        return;
    if (hero->act == ACT_NONE && take_queued(hero, ACTION_CAST))
        begin_cast(step, hero);
    if (hero->act == ACT_NONE &&
        (take_queued(hero, ACTION_FIRE) || command->actions[ACTION_FIRE] > 0))
        begin_attack(step, hero, last);
    if (hero->act != ACT_SLASH && hero->act != ACT_BACKSLASH)
        hero->blows = 0;
}

// The time that the act had left must still pass, or a tap of the shield would quicken everything.
static void raise_shield(const Step *step, Hero *hero, Timing timing) {
    if (hero->act != ACT_DRAW)
        hero->recovery = max_int(hero->recovery, timing.length - hero->act_ticks);
    hero->can_parry = hero->parry_rest == 0;
    hero->parry_rest = ticks_from_seconds(step->tuning->block.rest);
    begin(hero, ACT_BLOCK);
}

static void carry_on(const Step *step, Hero *hero, const Command *command) {
    Act act = hero->act;
    Timing timing = act_timing(hero, act, step->tuning);
    hero->act_ticks = min_int(hero->act_ticks + 1, LONGEST_WAIT);
    hero->recovery = max_int(hero->recovery - 1, 0);
    hero->parry_rest = max_int(hero->parry_rest - 1, 0);
    if (act == ACT_CAST && hero->act_ticks == timing.moment)
        hero_cast(step, hero);
    else if ((act == ACT_SLASH || act == ACT_BACKSLASH) && hero->act_ticks == timing.moment)
        hero_swing(step, hero);

    // A spell that has been paid for can be neither changed nor cut short.
    bool is_paid = act == ACT_CAST && hero->act_ticks < timing.moment;
    if (!is_paid && take_queued(hero, ACTION_SPELL))
        ready_next_spell(step, hero);
    if (command->actions[ACTION_BLOCK] > 0 && !is_paid) {
        if (act != ACT_BLOCK)
            raise_shield(step, hero, timing);
    } else if (act == ACT_DRAW) {
        if (command->actions[ACTION_FIRE] > 0)
            return;
        hero_loose(step, hero, min_float((float)hero->act_ticks / (float)timing.length, 1));
        begin(hero, ACT_LOOSE);
    } else if (act == ACT_BLOCK || hero->act_ticks >= timing.length) {
        begin(hero, ACT_NONE);
        if (hero->recovery == 0)
            begin_next(step, hero, command, act);
    }
}

// A fallen friend comes before any door or chest.
static void use(const Step *step, Hero *hero) {
    if (!party_rescue(step, hero))
        hero_use(step, hero);
}

static void take_presses(const Step *step, Hero *hero, const Command *command) {
    int held = 0;
    for (int action = ACTION_FIRE; action < ACTION_TURN_LEFT; action++) {
        held |= (command->actions[action] > 0) << action;
        if (!((held & ~hero->held) >> action & 1))
            continue;
        // Either shows that an attack which is waiting is no longer wanted.
        if (action == ACTION_BLOCK || action == ACTION_SWAP)
            take_queued(hero, ACTION_FIRE);
        if (action == ACTION_USE)
            use(step, hero);
        else if (action == ACTION_ORDER)
            followers_order(step, hero);
        else if (action != ACTION_BLOCK)
            hero->queued |= 1 << action;
    }
    hero->held = held;
}

void hero_step(const Step *step, Hero *hero, const Command *command) {
    if (hero->act == ACT_DEAD) {
        walk(step, hero, vec2(0, 0));
        hero->act_ticks = min_int(hero->act_ticks + 1, LONGEST_WAIT);
        if (hero->act_ticks >= act_timing(hero, ACT_DEAD, step->tuning).length &&
            (!party_may_rescue(step, hero) || command->actions[ACTION_TALK] > 0))
            hero_revive(step, hero);
        return;
    }
    hero_endure(step, hero);
    look(hero, command);
    take_presses(step, hero, command);
    if (is_here(step, hero))
        carry_on(step, hero, command);
    if (!is_here(step, hero))
        return;

    Vec3 eye = eye_of(hero);
    Vec3 glance = vec3_from_angles((float)(step->game->progress.clock % 987) * GOLDEN_ANGLE, 0);
    terrain_reveal(step->terrain, eye, vec3_advance(eye, glance, REVEAL_RANGE), step->floor->seen);
    walk(step, hero, command_direction(command));
}
