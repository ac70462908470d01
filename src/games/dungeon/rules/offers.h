// What the town offers a hero. The rules close the deals, and the view and the bot read the terms.
#pragma once

#include "games/dungeon/rules/queries.h"

typedef struct {
    const Hero *hero;
    const Progress *progress;
    const DungeonTuning *tuning;
    const Content *content;
} Customer;

Customer customer_of(const Sight *sight, Given given);

typedef struct {
    int price;
    const char *refusal; // a key of text.ini, or NULL if the deal can be made
    Item item;           // that changes hands, if any
} Offer;

enum { MAX_WARES = STOCK_SIZE + BUY_BACK_SIZE };

// In the shop that the hero is in. An empty place has no item.
Offer offer_of_ware(Customer customer, int index);
// For all of a place in the pack.
Offer offer_for_item(Customer customer, int place);
Offer offer_of_skill(Customer customer, Skill skill);
// To hire, or to revive.
Offer offer_of_follower(Customer customer, Role role);
Offer offer_of_prayer(Customer customer, Prayer prayer);

// A level gives one.
int skill_points(const Hero *hero);
int level_for_next_rank(Customer customer, Skill skill);

QuestStage quest_stage(Customer customer, Quest quest);
bool quest_is_due(Customer customer, Quest quest);

// Whether a visit there would bring something new.
bool has_business_at(Customer customer, Spot spot);
