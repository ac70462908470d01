// The figures of monsters.

#include "games/dungeon/view/figure.h"

static const float MONSTER_LIGHT = 0.55f;
static const float ELITE_SCALE = 1.15f;
static const float CHARGE_STRIDE = 3.2f;
static const Colour FROST = HEX(0x80c8ff);

const Creature CREATURES[MONSTER_KIND_COUNT] = {
    [MONSTER_RAT] = {"rat", 1, 0.8f, 1.6f, HEX(0xff3020), MADE_OF_FLESH},
    [MONSTER_BAT] = {"bat", 1, 1.3f, 0.42f, HEX(0xffc030), MADE_OF_FLESH},
    [MONSTER_SKELETON] = {"skeleton", 1, 1.35f, 2.2f, HEX(0x58c8ff), MADE_OF_BONE},
    [MONSTER_ARCHER] = {"archer", 1, 1.3f, 2.2f, HEX(0x58c8ff), MADE_OF_BONE},
    [MONSTER_SPIDER] = {"spider", 1, 0.9f, 1.8f, HEX(0xff4030), MADE_OF_FLESH},
    [MONSTER_CULTIST] = {"cultist", 1, 1.2f, 2.4f, HEX(0xb050ff), MADE_OF_FLESH},
    [MONSTER_SLIME] = {"slime", 1, 1, 2, HEX(0xd8ff60), MADE_OF_SLIME},
    [MONSTER_OOZE] = {"slime", 0.55f, 0.9f, 1.2f, HEX(0xd8ff60), MADE_OF_SLIME},
    [MONSTER_TOAD] = {"toad", 1, 1, 2, HEX(0xffd030), MADE_OF_FLESH},
    [MONSTER_GATOR] = {"gator", 1, 1, 2.6f, HEX(0xff3848), MADE_OF_FLESH},
    [MONSTER_GHOUL] = {"ghoul", 1, 1.9f, 1.8f, HEX(0xe0f060), MADE_OF_FLESH},
    [MONSTER_WRAITH] = {"wraith", 1, 2.2f, 2.6f, HEX(0xc0e8ff), MADE_OF_MIST},
    [MONSTER_SKULL] = {"skull", 1, 1, 0.6f, HEX(0x78ffb0), MADE_OF_BONE},
    [MONSTER_IMP] = {"imp", 1, 1.14f, 1.5f, HEX(0xffd030), MADE_OF_FLESH},
    [MONSTER_GOLEM] = {"golem", 1, 1.1f, 3, HEX(0x58c8ff), MADE_OF_STONE},
    [MONSTER_RAT_KING] = {"rat_king", 1, 1.3f, 2.4f, HEX(0xff3020), MADE_OF_FLESH},
    [MONSTER_WARDEN] = {"warden", 1, 1.8f, 3, HEX(0x58f0b0), MADE_OF_STONE},
    [MONSTER_LICH] = {"lich", 1, 3, 3, HEX(0x58c8ff), MADE_OF_BONE},
};

const Colour TRAIT_COLOURS[TRAIT_COUNT] = {
    [TRAIT_SWIFT] = HEX(0x70f0a0),
    [TRAIT_BRUTAL] = HEX(0xff9030),
    [TRAIT_IRONHIDE] = HEX(0x90c8ff),
    [TRAIT_VAMPIRIC] = HEX(0xff7890),
};

Vec3 monster_between(const Frame *frame, int index) {
    const Monster *monster = &frame->locale.floor->monsters[index];
    const Body *before = &monster->body;
    for (int i = 0; i < frame->before->monster_count && monster->mood != MOOD_IDLE; i++) {
        const Monster *other = &frame->before->monsters[(index + i) % frame->before->monster_count];
        if (other->id == monster->id) {
            before = &other->body;
            break;
        }
    }
    return vec3_lerp(vec3(before->position, before->z),
                     vec3(monster->body.position, monster->body.z), frame->scene->blend);
}

static void layer_move(const Frame *frame, Figure *figure, const Monster *monster) {
    const Nature *nature = nature_of(frame->locale.content, monster);
    float ticks = ticks_into(frame, monster->mood_ticks);
    // A volley is thrown like a shot. Any other special move has poses of its own.
    bool is_special = (int)monster->move != nature->attack &&
                      !(monster->move == MOVE_VOLLEY && nature->attack == MOVE_SHOT);
    if (monster->mood == MOOD_WINDING_UP) {
        float share = ticks / (float)windup_ticks(frame->locale, monster);
        figure_layer(figure, is_special ? CLIP_CAST : CLIP_WINDUP, 1.3f * share, 1);
        figure->eye_size *= 1 + 1.5f * share;
        figure->palm = monster->move == MOVE_BLOW ? 0 : 0.1f + 0.25f * share;
        figure->shade = shade_flashed(figure->shade, FIRE, 0.22f * share);
    } else if (monster->mood == MOOD_STRIKING && monster->move == MOVE_CHARGE) {
        figure_layer(figure, CLIP_LOOSE,
                     fraction(ticks * vec2_length(monster->body.velocity) / CHARGE_STRIDE),
                     ticks / 5);
    } else if (monster->mood == MOOD_STRIKING) {
        figure_layer(figure, is_special ? CLIP_LOOSE : CLIP_STRIKE, ticks / STRIKE_TICKS, 1);
    }
}

static void layer_monster(const Frame *frame, Figure *figure, const Monster *monster,
                          const Actor *actor) {
    bool is_boss = nature_of(frame->locale.content, monster)->is_boss;
    if (monster->mood == MOOD_DEAD) {
        figure_layer(figure, CLIP_DIE,
                     ticks_into(frame, monster->mood_ticks) / (is_boss ? 120.0f : 42.0f), 1);
        return;
    }
    bool is_frozen = monster->mood == MOOD_STAGGERED && monster->chill > 0;
    if (!is_frozen)
        figure_layer_walk(frame, figure, actor, &CREATURES[monster->kind],
                          BUILDS[monster->kind].hover == 0 && monster->mood == MOOD_CHASING);
    layer_move(frame, figure, monster);
    float hurt = fading(frame->scene, actor->hurt_at, HURT_SECONDS);
    // One that has been parried reels until it recovers.
    if (monster->mood == MOOD_STAGGERED && hurt == 0)
        figure_layer(figure, CLIP_HURT, 0.3f + (is_frozen ? 0 : 0.1f * swing(frame->scene, 2, 0)),
                     (float)monster->pause / 10);
    // Its warning must stay readable under a rain of blows.
    figure_layer(figure, CLIP_HURT, 1 - hurt,
                 hurt == 0                                     ? 0
                 : is_boss || monster->mood == MOOD_WINDING_UP ? 0.3f
                                                               : 1);
}

static void add_auras(const Frame *frame, Billboard billboard, const Monster *monster,
                      Vec3 footing) {
    const Build *build = &BUILDS[monster->kind];
    if (monster->trait != TRAIT_NONE) {
        billboard_glow(billboard, vec2(0, -build->hover - build->height / 2), build->height + 0.4f,
                       TRAIT_COLOURS[monster->trait], 0.55f);
        add_ground_mark(frame, "ring", footing, build->radius + 0.45f,
                        shade_of_light(TRAIT_COLOURS[monster->trait], 1.3f));
    }
    billboard.is_on_top = true;
    if (monster->burn > 0)
        billboard_flame(billboard, vec2(0, -build->hover - build->height * 0.4f), 0.7f,
                        monster->id);
}

const Puppet *monster_puppet(const Frame *frame, MonsterKind kind) {
    DungeonView *view = frame->view;
    if (!view->monsters[kind])
        view->monsters[kind] =
            puppet_load(view->desc.arena, view->desc.gfx, CREATURES[kind].figure);
    gfx_halve_texture(view->desc.gfx, puppet_texture(view->monsters[kind]), !frame->is_full);
    return view->monsters[kind];
}

static void add_monster(const Frame *frame, int index) {
    const Monster *monster = &frame->locale.floor->monsters[index];
    const Build *build = &BUILDS[monster->kind];
    const Creature *creature = &CREATURES[monster->kind];
    Vec3 footing = monster_between(frame, index);
    int sector = map_sector_at(frame->locale.terrain.map, footing.at);
    Billboard billboard;
    if (!billboard_at(frame, footing, 2.5f, &billboard) || sector == NO_SECTOR ||
        (!is_shown(frame, sector) &&
         !portals_are_near(&frame->view->portals, frame->locale.terrain, sector)))
        return;
    const Actor *actor = actor_of(frame->view, monster->id);
    float fall =
        monster->mood == MOOD_DEAD ? min_float(ticks_into(frame, monster->mood_ticks) / 26, 1) : 0;
    float height = build->hover > 0
                       ? lerp(build->hover + build->height / 2 +
                                  0.08f * swing(frame->scene, 0.9f, (float)(monster->id % 61)),
                              0.15f, fall * fall)
                       : -sunk(frame, sector);
    Figure figure = {monster_puppet(frame, monster->kind),
                     {footing.at, footing.z + height},
                     monster->body.yaw,
                     creature->scale * (monster->trait != TRAIT_NONE ? ELITE_SCALE : 1) - 1,
                     .eyes = creature->eyes,
                     .magic =
                         monster->move == MOVE_MEND ? TRAIT_COLOURS[TRAIT_SWIFT] : creature->eyes,
                     .eye_size = monster->mood == MOOD_DEAD ? 0.11f * (1 - fall) + 0.001f : 0.11f};
    // A boss is hit all the time, and would never be seen.
    Colour flash =
        nature_of(frame->locale.content, monster)->is_boss ? colour_fade(WHITE, 0.3f) : WHITE;
    Shade shade =
        shade_at(frame, monster_middle(monster), sector, MONSTER_LIGHT * lerp(1, 0.3f, fall));
    figure.shade = hurt_shade(frame, shade_flashed(shade, FROST, monster->chill > 0 ? 0.35f : 0),
                              actor, flash);
    layer_monster(frame, &figure, monster, actor);
    float opacity = figure_opacity(frame, actor, monster->mood, monster->mood_ticks,
                                   billboard.anchor.depth - build->height / 2);
    figure.shade = shade_faded(figure.shade, opacity);
    if (monster->mood != MOOD_DEAD)
        add_auras(frame, billboard, monster, footing);
    figure_add(frame, &figure, false);
    add_shadow(frame, footing, build->hover > 0 ? 0.45f : build->radius + 0.38f, 0.7f * opacity);
}

void add_monsters(const Frame *frame) {
    for (int i = 0; i < frame->locale.floor->monster_count; i++)
        add_monster(frame, i);
}

void advance_monsters(DungeonView *view, const Floor *floor) {
    for (const Monster *monster = floor->monsters; monster < floor->monsters + floor->monster_count;
         monster++) {
        if (monster->mood != MOOD_IDLE)
            actor_advance(view, monster->id, vec2_length(monster->body.velocity),
                          CREATURES[monster->kind].stride);
    }
}
