// A session that others can join: who plays which character in which seat, and what they say.
#pragma once

#include "net/session.h"
#include "online/chat.h"
#include "online/gate.h"
#include "online/search.h"

typedef struct {
    enum { HOST_JOINED, HOST_LEFT, HOST_REFUSED, HOST_CHAT } type;
    const char *name;   // of the character; empty for a refusal that came before any
    const char *reason; // a word, for a leaving or a refusal
    const char *text;   // the sentence that explains a refusal, or what was said
} HostNews;

typedef struct {
    Session *session; // linked
    Wire wire;
    const char *password;
    const char *own_key; // which claims the characters that have no owner yet; it may be empty
    void (*tell)(void *context, HostNews news);
    void *context;
} HostDesc;

typedef struct Host Host;

Host *host_open(Arena *arena, HostDesc desc);
void host_close(Host *host);

// Waits until guests can be let in. Fails if they never can.
bool host_wait(Host *host);

// Call it when the session has started or been loaded anew. The guests are seated again.
void host_restart(Host *host);

// Call the first before each of the session's ticks, and the second after it.
void host_listen(Host *host, double now);
void host_flush(Host *host);

// Whether anybody is playing, or being seated.
bool host_is_needed(const Host *host);

// It takes a Host, as udp_advertise wants.
Advert host_advert(const void *self);

// Each fails, with the reason, for a character that it does not apply to. A kicked player's key
// loses every connection, and is refused for as long as this host is open.
bool host_kick(Host *host, int character, Error *error);
bool host_release(Host *host, int character, Error *error);

// As the player in the first seat, if there is one at this end. Fails on text that is not plain.
bool host_say(Host *host, const char *text);
const Chat *host_chat(const Host *host);
