// A window's part in a run on another computer.
#pragma once

#include "app/screens/play.h"
#include "online/guest.h"
#include "online/udp.h"

// Zeroed while there is none.
typedef struct {
    Arena arena;
    Play *play;
    Udp *udp;
    Guest *guest;
    int welcomes; // that have been shown
    double now;
} Visit;

// `desc` needs only its password and identity.
bool visit_open(Visit *visit, Play *play, const char *address, GuestDesc desc, Error *error);

// Once the guest is playing: hands the visit to the Play, which shows, ticks and closes it.
void visit_begin_play(Visit *visit);
void visit_close(Visit *visit);
