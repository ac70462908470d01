// How the others in a fight are doing: the followers, a boss, and whatever ails or aids the hero.

#include "games/dungeon/view/view.h"

static const Vec2 PARTY = {26, 172};
static const Vec2 MEMBER = {150, 42};
static const Vec2 FIRST_STATE = {274, 100};
static const Colour HALE = HEX(0x58c878);

const char *spell_icon(Spell spell) {
    static const char *const ICONS[SPELL_COUNT] = {"ember", "skill_frost", "skill_lightning"};
    return ICONS[spell];
}

Rect party_area(const Hero *hero) {
    int count = 0;
    for (Role role = 0; role < ROLE_COUNT; role++)
        count += hero->followers[role].id != 0;
    return (Rect){PARTY.x, PARTY.y, MEMBER.x, MEMBER.y * (float)count};
}

static void draw_gauge(const DungeonView *view, Rect area, float share, Colour colour) {
    gfx_box(view->desc.gfx, (Box){rect_inset(area, -2.5f), INK, .corner = 3});
    gfx_fill(view->desc.gfx, (Rect){area.x, area.y, area.width * clamp(share, 0, 1), area.height},
             colour);
    gfx_fill(view->desc.gfx,
             (Rect){area.x, area.y, area.width * clamp(share, 0, 1), area.height * 0.35f},
             colour_mix(colour, WHITE, 0.35f));
}

static void draw_party(const Frame *frame) {
    const DungeonView *view = frame->view;
    const Hero *hero = &frame->hero;
    Rect area = party_area(hero);
    for (Role role = 0; role < ROLE_COUNT; role++) {
        const Follower *follower = &hero->followers[role];
        if (follower->id == 0)
            continue;
        Rect row = rect_cut_top(&area, MEMBER.y);
        const char *name = line_of(view, "names", DUNGEON_KIND_NAMES[KIND_FOLLOWER + role]);
        const char *state = !is_with(follower) ? "hud.fallen"
                            : hero->goes_alone ? "hud.waiting"
                                               : NULL;
        font_draw(view->desc.font, state ? phrase(view->desc.words, state, name).text : name,
                  vec2(row.x, row.y + 9),
                  inked(11, is_with(follower) ? PARCHMENT : DUNGEON_SKIN.quiet, 0));
        draw_gauge(view, (Rect){row.x + 2, row.y + 23, 96, 6},
                   (float)follower->health /
                       (float)follower_prowess(hero, frame->locale.tuning, role).health,
                   HALE);
    }
}

static void draw_states(const Frame *frame) {
    const Hero *hero = &frame->hero;
    const struct {
        const char *icon;
        int amount;
    } STATES[] = {{"skill_ward", hero->ward},
                  {"hasted", hero->haste},
                  {"poisoned", hero->poison},
                  {"slowed", hero->slowness}};
    Vec2 at = FIRST_STATE;
    for (int i = 0; i < COUNT_OF(STATES); i++) {
        if (STATES[i].amount == 0)
            continue;
        draw_icon(frame->view, STATES[i].icon, at, 28, WHITE);
        at.x += 32;
    }
}

static void draw_boss(const Frame *frame, Vec2 size, const Monster *boss) {
    const DungeonView *view = frame->view;
    int phases = frame->locale.content->bestiary.phase_counts[boss->kind];
    bool is_narrow = size.x < 1200;
    Rect bar = rect_around(vec2(is_narrow ? size.x - 170 : size.x / 2 + 30, is_narrow ? 186 : 60),
                           vec2(is_narrow ? 290 : 440, 14));
    draw_plate(view->desc.gfx, rect_inset(bar, -6), 5, 0);
    draw_gauge(view, bar, (float)boss->health / (float)boss->full_health, BLOOD);
    for (int i = 1; i < phases; i++)
        gfx_fill(view->desc.gfx,
                 (Rect){rect_point(bar, (float)i / (float)phases, 0).x - 1, bar.y - 4, 3,
                        bar.height + 8},
                 BRASS);
    font_draw(view->desc.font,
              line_of(view, "monsters", DUNGEON_KIND_NAMES[KIND_MONSTER + boss->kind]),
              vec2(rect_centre(bar).x, bar.y - 22), inked(14, DUNGEON_SKIN.gold, ALIGN_CENTRE));
}

void draw_standings(const Frame *frame, Vec2 size) {
    const Floor *floor = frame->locale.floor;
    const Monster *boss = NULL;
    for (const Monster *monster = floor->monsters; monster < floor->monsters + floor->monster_count;
         monster++) {
        if (monster->mood != MOOD_IDLE && monster->mood != MOOD_DEAD &&
            nature_of(frame->locale.content, monster)->is_boss)
            boss = monster;
    }
    if (boss)
        draw_boss(frame, size, boss);
    draw_party(frame);
    draw_states(frame);
}
