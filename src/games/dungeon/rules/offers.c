#include "games/dungeon/rules/offers.h"

enum { LEVELS_A_RANK = 2 };

Customer customer_of(const Sight *sight, Given given) {
    return (Customer){sight->heroes, &sight->progress, given.tuning, given.content};
}

static Offer for_gold(Customer customer, int price, const char *refusal) {
    return (Offer){price, .refusal = refusal                       ? refusal
                                     : price > customer.hero->gold ? "refusals.gold"
                                                                   : NULL};
}

static int selling_price(Customer customer, Item item) {
    float price = (float)item_stat(&customer.content->items, item, STAT_PRICE);
    return round_to_int(price * customer.tuning->prices.selling) * item.count;
}

static Item temple_ware(Customer customer, int index) {
    const Items *items = &customer.content->items;
    for (const ItemKind *kind = items->kinds; kind < items->kinds + items->count; kind++) {
        if (kind->slot == SLOT_POTION &&
            kind->stats[STAT_DEPTH] <= customer.progress->deepest + 1 && index-- == 0)
            return one_item(kind->tag);
    }
    return (Item){0};
}

Offer offer_of_ware(Customer customer, int index) {
    bool is_smith = customer.hero->shop == SPOT_BLACKSMITH;
    Item item = is_smith                             ? customer.hero->stock[index]
                : customer.hero->shop == SPOT_TEMPLE ? temple_ware(customer, index)
                                                     : (Item){0};
    Offer offer = for_gold(customer,
                           is_smith && index >= STOCK_SIZE
                               ? selling_price(customer, item)
                               : item_stat(&customer.content->items, item, STAT_PRICE),
                           item.kind == NO_ITEM ? "refusals.nothing" : NULL);
    offer.item = item;
    return offer;
}

Offer offer_for_item(Customer customer, int place) {
    Item item = customer.hero->pack[place];
    return (Offer){selling_price(customer, item), item.kind == NO_ITEM ? "refusals.nothing" : NULL,
                   item};
}

static int ranks_of(const Hero *hero) {
    int ranks = 0;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        ranks += rank_in(hero, skill);
    return ranks;
}

int skill_points(const Hero *hero) {
    return hero->level - 1 - ranks_of(hero);
}

int level_for_next_rank(Customer customer, Skill skill) {
    return customer.tuning->skills[skill].level + LEVELS_A_RANK * rank_in(customer.hero, skill);
}

static const char *skill_refusal(Customer customer, Skill skill) {
    const Hero *hero = customer.hero;
    if (rank_in(hero, skill) == HIGHEST_RANK)
        return "refusals.mastered";
    if (skill % SKILLS_A_LINE > 0 && rank_in(hero, skill - 1) == 0)
        return "refusals.order";
    if (hero->level < level_for_next_rank(customer, skill))
        return "refusals.level";
    return skill_points(hero) <= 0 ? "refusals.points" : NULL;
}

Offer offer_of_skill(Customer customer, Skill skill) {
    return for_gold(customer, customer.tuning->prices.training * (ranks_of(customer.hero) + 1),
                    skill_refusal(customer, skill));
}

Offer offer_of_follower(Customer customer, Role role) {
    const Follower *follower = &customer.hero->followers[role];
    float share = follower->id != 0 ? customer.tuning->prices.revival : 1;
    return for_gold(customer, round_to_int((float)customer.tuning->followers[role].price * share),
                    is_with(follower) ? "refusals.hired" : NULL);
}

// The temple turns nobody away for lack of gold.
Offer offer_of_prayer(Customer customer, Prayer prayer) {
    const Hero *hero = customer.hero;
    if (prayer == PRAYER_PORTAL)
        return for_gold(customer, 0, hero->portal == TOWN ? "refusals.portal" : NULL);
    int lacking = prowess_of(hero, customer.tuning, &customer.content->items).health - hero->health;
    return for_gold(
        customer, min_int(points_of((float)lacking * customer.tuning->prices.healing), hero->gold),
        lacking <= 0 ? "refusals.whole" : NULL);
}

QuestStage quest_stage(Customer customer, Quest quest) {
    const QuestLog *log = &customer.progress->quests[quest];
    if (log->is_paid)
        return QUEST_PAID;
    return log->deeds >= customer.tuning->quests[quest].count ? QUEST_DONE
           : log->is_given                                    ? QUEST_GIVEN
                                                              : QUEST_UNKNOWN;
}

bool quest_is_due(Customer customer, Quest quest) {
    return quest_stage(customer, quest) == QUEST_UNKNOWN &&
           has_happened(customer.progress, STORY_SCROLL_GIVEN) &&
           customer.progress->deepest >= customer.tuning->quests[quest].depth;
}

static bool duke_has_business(Customer customer) {
    const Hero *hero = customer.hero;
    const Items *items = &customer.content->items;
    Objective objective = objective_of(customer.progress);
    bool has =
        objective == OBJECTIVE_SEE_DUKE || objective == OBJECTIVE_REPORT ||
        (objective == OBJECTIVE_OPEN_DOOR && !hero_carries(hero, item_named(items, "scroll")->tag));
    for (int i = 0; i < hero->quest_count; i++)
        has |= item_stat(items, hero->quest[i], STAT_BOUNTY) > 0;
    for (Quest quest = 0; quest < QUEST_COUNT; quest++)
        has |= quest_stage(customer, quest) == QUEST_DONE || quest_is_due(customer, quest);
    return has;
}

bool has_business_at(Customer customer, Spot spot) {
    bool has = spot == SPOT_CASTLE && duke_has_business(customer);
    for (Prayer prayer = 0; prayer < PRAYER_COUNT && spot == SPOT_TEMPLE; prayer++)
        has |= !offer_of_prayer(customer, prayer).refusal;
    for (Skill skill = 0; skill < SKILL_COUNT && spot == SPOT_TRAINING; skill++)
        has |= !offer_of_skill(customer, skill).refusal;
    for (Role role = 0; role < ROLE_COUNT && spot == SPOT_TAVERN; role++)
        has |= customer.hero->followers[role].id != 0 && !offer_of_follower(customer, role).refusal;
    return has && is_open(customer.progress, spot);
}
