// The wrapper around every stored file: what it is, its format version, and a checksum.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef enum {
    STORED_SETTINGS,
    STORED_SCORES,
    STORED_REPLAY,
    STORED_SAVE,
    STORED_KEY,
    STORED_KIND_COUNT
} StoredKind;

typedef enum { ENVELOPE_SOUND, ENVELOPE_DAMAGED, ENVELOPE_NEWER } EnvelopeStatus;

enum { ENVELOPE_SIZE = 24 };

// The contents are written between these two calls, to a writer that starts empty.
void envelope_begin(Writer *writer, StoredKind kind);
void envelope_seal(Writer *writer);

// Any status but ENVELOPE_SOUND comes with an error.
EnvelopeStatus envelope_open(Bytes file, StoredKind kind, const char *source, Bytes *contents,
                             Error *error);

// Reads up to the contents, and takes the file's word for its kind and version.
EnvelopeStatus envelope_peek(Reader *reader, StoredKind kind);

// What the file claims to be, sound or not.
bool envelope_kind(Bytes file, StoredKind *kind);
const char *stored_kind_name(StoredKind kind);
