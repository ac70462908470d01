// Deals with the smith, the temple, the training hall and the tavern, on the terms of offers.h.

#include "games/dungeon/rules/step.h"

#include <string.h>

enum { KILLS_A_STOCK = 12 };

// The finest plain piece of each sort, and then magic ones. Going below is what brings new wares.
void shops_restock(const Step *step, Hero *hero) {
    static const struct {
        int slots, affixes;
    } WARES[STOCK_SIZE] = {
        {1 << SLOT_SWORD, 0},  {1 << SLOT_SWORD, 1},  {1 << SLOT_SWORD, 2}, {1 << SLOT_BOW, 0},
        {1 << SLOT_BOW, 2},    {1 << SLOT_SHIELD, 1}, {1 << SLOT_HELM, 0},  {1 << SLOT_HELM, 2},
        {1 << SLOT_ARMOUR, 0}, {1 << SLOT_ARMOUR, 1}, {1 << SLOT_RING, 1},  {ANY_GEAR, 2},
    };
    const Progress *progress = &step->game->progress;
    if (hero->stocked_at > 0 && progress->kills < hero->stocked_at + KILLS_A_STOCK)
        return;
    hero->stocked_at = max_int(progress->kills, 1);
    for (int i = 0; i < STOCK_SIZE; i++)
        hero->stock[i] = item_roll(&step->content->items, &step->game->rng,
                                   (Roll){progress->deepest + 1, WARES[i].slots, WARES[i].affixes});
}

static bool accepts(const Step *step, const Hero *hero, Offer offer) {
    if (offer.refusal)
        tell(step, hero, offer.refusal);
    return !offer.refusal;
}

static void pay(const Step *step, Hero *hero, int price, Kind kind, const char *name) {
    earn(&hero->gold, -price);
    confide(step, hero, (Event){EVENT_DEAL, (int)kind, .amount = -price, .name = name});
}

static void buy(const Step *step, Hero *hero, int index) {
    const Items *items = &step->content->items;
    Offer offer = offer_of_ware(customer_in(step, hero), index);
    if (!accepts(step, hero, offer))
        return;
    Hero laden = *hero;
    for (int i = 0; i < offer.item.count; i++) {
        if (!pack_add(items, &laden, offer.item)) {
            tell(step, hero, "tell.pack_full");
            return;
        }
    }
    *hero = laden;
    if (hero->shop == SPOT_BLACKSMITH)
        hero->stock[index] = (Item){0};
    pay(step, hero, offer.price, KIND_ITEM, item_kind(items, offer.item.kind)->name);
}

// The smith keeps the latest few things, to be bought back for what they fetched.
static void sell(const Step *step, Hero *hero, int place) {
    Offer offer = offer_for_item(customer_in(step, hero), place);
    if (!accepts(step, hero, offer))
        return;
    Item *sold = hero->stock + STOCK_SIZE;
    size_t kept = 0;
    while (kept < BUY_BACK_SIZE - 1 && sold[kept].kind != NO_ITEM)
        kept++;
    memmove(sold + 1, sold, sizeof *sold * kept);
    sold[0] = offer.item;
    hero->pack[place] = (Item){0};
    pay(step, hero, -offer.price, KIND_ITEM,
        item_kind(&step->content->items, offer.item.kind)->name);
}

static void train(const Step *step, Hero *hero, int skill) {
    Offer offer = offer_of_skill(customer_in(step, hero), (Skill)skill);
    if (!accepts(step, hero, offer))
        return;
    hero->skills[skill].rank++;
    pay(step, hero, offer.price, KIND_SKILL, SKILL_NAMES[skill]);
}

static void hire(const Step *step, Hero *hero, int role) {
    Offer offer = offer_of_follower(customer_in(step, hero), (Role)role);
    if (!accepts(step, hero, offer))
        return;
    hero->followers[role] =
        (Follower){new_id(step), .health = follower_prowess(hero, step->tuning, (Role)role).health};
    pay(step, hero, offer.price, (Kind)(KIND_FOLLOWER + role), "hire");
}

static void dismiss(const Step *step, Hero *hero, int role) {
    if (hero->followers[role].id == 0)
        return;
    hero->followers[role] = (Follower){0};
    pay(step, hero, 0, (Kind)(KIND_FOLLOWER + role), "dismiss");
}

static void pray(const Step *step, Hero *hero, int prayer) {
    Offer offer = offer_of_prayer(customer_in(step, hero), (Prayer)prayer);
    if (!accepts(step, hero, offer))
        return;
    pay(step, hero, offer.price, KIND_PRAYER, prayer == PRAYER_HEALING ? "heal" : "portal");
    if (prayer == PRAYER_HEALING)
        hero_refresh(step, hero);
    else
        hero_take_portal(step, hero);
}

void shops_deal(const Step *step, Hero *hero, const Command *command) {
    static const struct {
        Spot shop;
        int action, count;
        void (*deal)(const Step *step, Hero *hero, int index);
    } DEALS[] = {
        {SPOT_BLACKSMITH, ACTION_BUY, MAX_WARES, buy},
        {SPOT_BLACKSMITH, ACTION_SELL, PACK_SIZE, sell},
        {SPOT_TEMPLE, ACTION_BUY, MAX_WARES, buy},
        {SPOT_TEMPLE, ACTION_PRAY, PRAYER_COUNT, pray},
        {SPOT_TRAINING, ACTION_TRAIN, SKILL_COUNT, train},
        {SPOT_TAVERN, ACTION_HIRE, ROLE_COUNT, hire},
        {SPOT_TAVERN, ACTION_DISMISS, ROLE_COUNT, dismiss},
    };
    for (int i = 0; i < COUNT_OF(DEALS); i++) {
        int number = command->actions[DEALS[i].action];
        if (hero->shop == (int)DEALS[i].shop && number > 0 && number <= DEALS[i].count)
            DEALS[i].deal(step, hero, number - 1);
    }
}
