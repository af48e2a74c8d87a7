#include "csp/arena.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 8, FIRST_BLOCK = 16 * 1024, LARGEST_BLOCK = 1024 * 1024 };

struct ArenaBlock {
    ArenaBlock *next;
    uint64_t bytes[];
};

// Blocks double in size, so a small model stays small and a large one makes few calls.
static char *add_block(Arena *arena, size_t bytes) {
    size_t usual = arena->total < FIRST_BLOCK ? FIRST_BLOCK : arena->total;
    usual = usual < LARGEST_BLOCK ? usual : LARGEST_BLOCK;
    size_t size = bytes > usual ? bytes : usual;
    ArenaBlock *block =
        bytes > LARGEST_BLOCK ? calloc(1, sizeof *block + size) : malloc(sizeof *block + size);
    if (!block)
        return NULL;
    block->next = arena->blocks;
    arena->blocks = block;
    arena->total += size;
    if (size - bytes >= arena->left) {
        arena->next = (char *)block->bytes + bytes;
        arena->left = size - bytes;
    }
    return (char *)block->bytes;
}

static void *take(Arena *arena, size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 2)
        return NULL;
    bytes = (bytes + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    if (bytes > arena->left || !arena->next)
        return add_block(arena, bytes);
    char *piece = arena->next;
    arena->next += bytes;
    arena->left -= bytes;
    return piece;
}

// A huge piece has a block of its own from calloc(), whose pages cost nothing until they are used.
void *arena_alloc(Arena *arena, size_t count, size_t size) {
    void *piece = take(arena, count, size);
    return piece && count * size <= LARGEST_BLOCK ? memset(piece, 0, count * size) : piece;
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t size) {
    void *piece = take(arena, count, size);
    return piece && count ? memcpy(piece, items, count * size) : piece;
}

void arena_free(Arena *arena) {
    while (arena->blocks) {
        ArenaBlock *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
    *arena = (Arena){0};
}
