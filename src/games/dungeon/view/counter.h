// What each shop has on its counter, as rows for shop.c to show.
#pragma once

#include "games/dungeon/view/view.h"

enum { MAX_TABS = 3, MAX_ROWS = 24 };

typedef struct {
    const char *label; // a key of [deeds], or NULL
    Order orders[2];   // the second may be left out
} Deed;

typedef struct {
    Offer offer;
    bool has_price;
    bool repeats; // its panel stays open after the deal
    Phrase title, summary;
    Colour colour;
    const char *about; // what it is, if it is no item
    const Sprite *icon;
    const Puppet *figure; // instead of an icon
    Deed deal, other;     // only the first can be refused
} Row;

// The keys of [tabs]. Returns how many there are.
int counter_tabs(Spot shop, const char *names[MAX_TABS]);
int counter_rows(const DungeonView *view, Customer customer, Row rows[MAX_ROWS]);
