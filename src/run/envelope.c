#include "run/envelope.h"

#include "base/text.h"

static const struct {
    const char *name;
    const char *signature; // twelve bytes; the first is no text, so no text file is mistaken
    uint32_t version;
} KINDS[STORED_KIND_COUNT] = {
    [STORED_SETTINGS] = {"settings", "\x89QUARTERSset", 1},
    [STORED_SCORES] = {"scores", "\x89QUARTERSsco", 1},
    [STORED_REPLAY] = {"replay", "\x89QUARTERSrep", 1},
    [STORED_SAVE] = {"save", "\x89QUARTERSsav", 1},
    [STORED_KEY] = {"key", "\x89QUARTERSkey", 1},
};

static Bytes signature_of(StoredKind kind) {
    return text_bytes(text_of(KINDS[kind].signature));
}

static bool read_signature(Reader *reader, StoredKind kind) {
    return bytes_equal(read_bytes(reader, signature_of(kind).size), signature_of(kind));
}

void envelope_begin(Writer *writer, StoredKind kind) {
    write_bytes(writer, signature_of(kind));
    write_u32(writer, KINDS[kind].version);
}

void envelope_seal(Writer *writer) {
    write_u64(writer, bytes_hash(writer_bytes(writer)));
}

EnvelopeStatus envelope_open(Bytes file, StoredKind kind, const char *source, Bytes *contents,
                             Error *error) {
    Reader reader = reader_over(file);
    if (!read_signature(&reader, kind)) {
        error_set(error, "%s: %s; expected a Quarters %s file", source,
                  file.size == 0 ? "empty" : "damaged, or another kind of file", KINDS[kind].name);
        return ENVELOPE_DAMAGED;
    }
    uint32_t version = read_u32(&reader);
    *contents = read_bytes(&reader, file.size - ENVELOPE_SIZE);
    uint64_t checksum = read_u64(&reader);
    if (reader.failed || checksum != bytes_hash((Bytes){file.data, file.size - sizeof checksum})) {
        error_set(error, "%s: damaged or cut short; its checksum does not match", source);
        return ENVELOPE_DAMAGED;
    }
    if (version > KINDS[kind].version) {
        error_set(error, "%s: from a newer Quarters, in %s format %u; this one reads format %u",
                  source, KINDS[kind].name, version, KINDS[kind].version);
        return ENVELOPE_NEWER;
    }
    return ENVELOPE_SOUND;
}

EnvelopeStatus envelope_peek(Reader *reader, StoredKind kind) {
    if (!read_signature(reader, kind))
        return ENVELOPE_DAMAGED;
    return read_u32(reader) > KINDS[kind].version ? ENVELOPE_NEWER : ENVELOPE_SOUND;
}

bool envelope_kind(Bytes file, StoredKind *kind) {
    for (*kind = 0; *kind < STORED_KIND_COUNT; ++*kind) {
        Reader reader = reader_over(file);
        if (read_signature(&reader, *kind))
            return true;
    }
    return false;
}

const char *stored_kind_name(StoredKind kind) {
    return KINDS[kind].name;
}
