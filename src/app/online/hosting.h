// A window's run, opened to guests.
#pragma once

#include "app/coop.h"
#include "online/host.h"
#include "online/udp.h"

// Zeroed while nothing is hosted.
typedef struct {
    Arena arena;
    Play *play;
    Udp *udp;
    Host *host;
    char password[PASSWORD_CAPACITY];
    char address[ADDRESS_CAPACITY + 8]; // with its port, as guests would type it
    double now;
    bool wants_save;
} Hosting;

// Listens, and shares whatever run the Play starts or loads next.
bool hosting_open(Hosting *hosting, Play *play, CoopDesc desc, const char *password, Error *error);
