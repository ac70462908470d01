// A hero's beginning and growth.

#include "games/dungeon/rules/step.h"

enum { LEVELS_A_FLOOR = 2 };

void hero_refresh(const Step *step, Hero *hero) {
    Prowess prowess = prowess_in(step, hero);
    hero->health = prowess.health;
    hero->mana = (float)prowess.mana;
    hero->poison = 0;
}

void hero_gain_exp(const Step *step, Hero *hero, int64_t exp) {
    earn(&hero->exp, exp);
    while (hero->level < HIGHEST_LEVEL &&
           hero->exp >= exp_for_level(step->tuning, hero->level + 1)) {
        hero->level++;
        hero->health = hero->act != ACT_DEAD ? prowess_in(step, hero).health : 0;
        confide(step, hero, (Event){EVENT_LEVEL, .amount = hero->level});
    }
}

void hero_fill_lists(Hero *hero) {
    hero->worn_count = WORN_SLOT_COUNT;
    hero->belt_count = BELT_SIZE;
    hero->pack_count = PACK_SIZE;
    hero->skill_count = SKILL_COUNT;
    hero->follower_count = ROLE_COUNT;
    hero->stock_count = MAX_WARES;
}

// A deep floor that is played alone needs a hero who could have got there.
static void outfit_for(const Step *step, Hero *hero, int depth) {
    const Items *items = &step->content->items;
    hero->level += LEVELS_A_FLOOR * (depth - 1);
    hero->exp = exp_for_level(step->tuning, hero->level);
    hero->belt[0].count = min_int(hero->belt[0].count + depth, TALLEST_STACK);
    for (Slot slot = 0; slot < WORN_SLOT_COUNT; slot++)
        hero->worn[slot] = item_roll(items, &step->game->rng, (Roll){depth, 1 << slot, 2});
    for (int i = 0; i < hero->level - 1; i++)
        hero->skills[i % SKILL_COUNT].rank = min_int(i / SKILL_COUNT + 1, HIGHEST_RANK);
}

void hero_create(const Step *step, Hero *hero) {
    static const char *const KIT[] = {"short_sword", "short_bow",  "buckler",
                                      "potion_red",  "potion_red", "potion_blue"};
    const Content *content = step->content;
    *hero = (Hero){new_id(step), .level = 1};
    hero_fill_lists(hero);
    for (int i = 0; i < COUNT_OF(KIT); i++)
        pack_add(&content->items, hero, one_item(item_named(&content->items, KIT[i])->tag));
    if (content->outside && content->floors->depth > 1)
        outfit_for(step, hero, content->floors->depth);
    hero_refresh(step, hero);
    if (content->outside)
        hero_enter_floor(step, hero, content->floors, THING_START);
    else
        hero->talk = TALK_INTRODUCTION;
}
