#include "games/dungeon/view/counter.h"

#include <stdio.h>
#include <string.h>

enum { TAB_BUY, TAB_SELL, TAB_BUY_BACK };

int counter_tabs(Spot shop, const char *names[MAX_TABS]) {
    static const char *const TABS[SPOT_COUNT][MAX_TABS] = {
        [SPOT_BLACKSMITH] = {"buy", "sell", "buy_back"}, [SPOT_TRAINING] = {LINE_NAMES}};
    memcpy(names, TABS[shop], sizeof *TABS);
    return names[0] ? MAX_TABS : 0;
}

static Row row_of_item(const DungeonView *view, Customer customer, Offer offer, Deed deal) {
    const Items *items = &customer.content->items;
    Row row = {offer,
               true,
               .title = item_title(view, items, offer.item),
               item_summary(view, items, offer.item),
               RARITY_COLOURS[item_rarity(items, offer.item)],
               .icon = item_sprite(view, item_kind(items, offer.item.kind)),
               .deal = deal};
    if (offer.item.count > 1)
        snprintf(row.title.text, sizeof row.title.text, "%.200s × %d",
                 item_title(view, items, offer.item).text, offer.item.count);
    return row;
}

static int count_of(const Hero *hero, int kind) {
    int count = 0;
    for (int i = 0; i < BELT_SIZE + PACK_SIZE; i++) {
        const Item *item = i < BELT_SIZE ? &hero->belt[i] : &hero->pack[i - BELT_SIZE];
        count += item->kind == kind ? item->count : 0;
    }
    return count;
}

static int list_wares(const DungeonView *view, Customer customer, Row *rows, int first, int end) {
    const Hero *hero = customer.hero;
    int free_place = 0;
    while (free_place < PACK_SIZE && hero->pack[free_place].kind != NO_ITEM)
        free_place++;
    int count = 0;
    for (int i = first; i < end; i++) {
        Offer offer = offer_of_ware(customer, i);
        if (offer.item.kind == NO_ITEM)
            continue;
        Row *row = &rows[count++];
        *row = row_of_item(view, customer, offer, (Deed){"buy", {{ACTION_BUY, i + 1}}});
        const Item *worn = rival_of(&customer.content->items, hero, offer.item);
        if (worn && worn->kind != NO_ITEM && !offer.refusal && free_place < PACK_SIZE)
            row->other =
                (Deed){"buy_and_wear", {{ACTION_BUY, i + 1}, {ACTION_EQUIP, free_place + 1}}};
        row->repeats = hero->shop == SPOT_TEMPLE;
        if (row->repeats)
            snprintf(row->summary.text, sizeof row->summary.text, "%.200s · %.100s",
                     item_summary(view, &customer.content->items, offer.item).text,
                     phrase_number(view->desc.words, "shop.owned", count_of(hero, offer.item.kind))
                         .text);
    }
    return count;
}

static int list_smith(const DungeonView *view, Customer customer, Row *rows) {
    if (view->tab != TAB_SELL)
        return list_wares(view, customer, rows, view->tab == TAB_BUY ? 0 : STOCK_SIZE,
                          view->tab == TAB_BUY ? STOCK_SIZE : MAX_WARES);
    int count = 0;
    for (int i = 0; i < PACK_SIZE; i++) {
        Offer offer = offer_for_item(customer, i);
        if (!offer.refusal)
            rows[count++] =
                row_of_item(view, customer, offer, (Deed){"sell", {{ACTION_SELL, i + 1}}});
    }
    return count;
}

static Row row_of(const DungeonView *view, const char *section, const char *name, Offer offer,
                  Deed deal) {
    return (Row){offer,
                 !offer.refusal || strcmp(offer.refusal, "refusals.gold") == 0,
                 .title = fill_blank("{}", line_of(view, section, name)),
                 fill_blank("{}", line_of(view, "briefly", name)),
                 DUNGEON_SKIN.gold,
                 line_of(view, "about", name),
                 .deal = deal};
}

static int list_temple(const DungeonView *view, Customer customer, Row *rows) {
    static const char *const NAMES[PRAYER_COUNT] = {"heal", "portal"};
    for (Prayer prayer = 0; prayer < PRAYER_COUNT; prayer++) {
        rows[prayer] = row_of(view, "prayers", NAMES[prayer], offer_of_prayer(customer, prayer),
                              (Deed){NAMES[prayer], {{ACTION_PRAY, (int)prayer + 1}}});
        rows[prayer].icon = prop(view, NAMES[prayer]);
    }
    if (customer.hero->portal != TOWN)
        rows[PRAYER_PORTAL].summary =
            phrase(view->desc.words, "shop.leads",
                   line_of(view, "places", name_of_place(customer.content, customer.hero->portal)));
    return PRAYER_COUNT + list_wares(view, customer, rows + PRAYER_COUNT, 0, MAX_WARES);
}

static int list_skills(const DungeonView *view, Customer customer, Row *rows) {
    for (int i = 0; i < SKILLS_A_LINE; i++) {
        Skill skill = (Skill)(view->tab * SKILLS_A_LINE + i);
        const char *name = SKILL_NAMES[skill];
        int rank = rank_in(customer.hero, skill);
        Row *row = &rows[i];
        *row =
            row_of(view, "skills", name, offer_of_skill(customer, skill),
                   (Deed){rank < HIGHEST_RANK ? "train" : NULL, {{ACTION_TRAIN, (int)skill + 1}}});
        row->icon = prop(view, fill_blank("skill_{}", name).text);
        snprintf(row->title.text, sizeof row->title.text, "%s  %d/%d",
                 line_of(view, "skills", name), rank, HIGHEST_RANK);
        if (rank < HIGHEST_RANK && customer.hero->level < level_for_next_rank(customer, skill))
            snprintf(row->summary.text, sizeof row->summary.text, "%.100s · %s",
                     phrase_number(view->desc.words, "shop.from_level",
                                   level_for_next_rank(customer, skill))
                         .text,
                     line_of(view, "briefly", name));
    }
    return SKILLS_A_LINE;
}

static int list_followers(const DungeonView *view, Customer customer, Row *rows) {
    for (Role role = 0; role < ROLE_COUNT; role++) {
        const Follower *follower = &customer.hero->followers[role];
        Row *row = &rows[role];
        *row = row_of(view, "followers", DUNGEON_KIND_NAMES[KIND_FOLLOWER + role],
                      offer_of_follower(customer, role),
                      (Deed){is_with(follower)   ? NULL
                             : follower->id != 0 ? "revive"
                                                 : "hire",
                             {{ACTION_HIRE, (int)role + 1}}});
        row->figure = view->followers[role];
        if (follower->id == 0)
            continue;
        row->summary =
            fill_blank("{}", line_of(view, "shop", is_with(follower) ? "hired" : "fallen"));
        row->other = (Deed){"dismiss", {{ACTION_DISMISS, (int)role + 1}}};
    }
    return ROLE_COUNT;
}

int counter_rows(const DungeonView *view, Customer customer, Row rows[MAX_ROWS]) {
    static int (*const LISTS[SPOT_COUNT])(const DungeonView *, Customer,
                                          Row *) = {[SPOT_BLACKSMITH] = list_smith,
                                                    [SPOT_TEMPLE] = list_temple,
                                                    [SPOT_TRAINING] = list_skills,
                                                    [SPOT_TAVERN] = list_followers};
    return LISTS[customer.hero->shop] ? LISTS[customer.hero->shop](view, customer, rows) : 0;
}
