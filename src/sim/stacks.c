#include "sim/stacks.h"

#include "base/hash.h"

void stacks_init(Stacks *stacks, Arena *arena) {
    *stacks = (Stacks){.arena = arena};
    LIST_ADD(arena, stacks->nodes) = (StackNode){0};
}

void stacks_free(Stacks *stacks) {
    LIST_EACH (node, stacks->nodes)
        if (node->users) arena_free(stacks->arena, (void *)node->item.setting);
    LIST_FREE(stacks->arena, stacks->nodes);
    arena_free(stacks->arena, stacks->buckets);
}

static const char *append_text(char **end, const char *text) {
    size_t size = strlen(text) + 1;
    *end += size;
    return memcpy(*end - size, text, size);
}

Property *properties_copy(Arena *arena, const Property *properties, int count) {
    size_t size = 1 + (size_t)count * sizeof *properties;
    for (int i = 0; i < count; i++) size += strlen(properties[i].name) + strlen(properties[i].text) + 2;
    Property *copies = arena_new(arena, size);
    char *end = (char *)(copies + count);
    for (int i = 0; i < count; i++) {
        copies[i] = properties[i];
        copies[i].name = append_text(&end, properties[i].name);
        copies[i].text = append_text(&end, properties[i].text);
    }
    return copies;
}

uint64_t property_hash(const Property *property, uint64_t hash) {
    return HASH_WORDS(hash_add_number(hash, property->number), hash_text(property->name), hash_text(property->text),
                      property->type, (uint64_t)property->integer);
}

static bool same_item(const StackItem *a, const StackItem *b) {
    if (a->tile != b->tile || a->flips != b->flips || a->layer != b->layer) return false;
    const Property *p = a->setting, *q = b->setting;
    return a->tile || (p->type == q->type && p->integer == q->integer && p->number == q->number &&
                       strcmp(p->name, q->name) == 0 && strcmp(p->text, q->text) == 0);
}

void stack_node_lay(StackNode *node, const StackNode *below) {
    const StackItem *item = &node->item;
    // A setting of the cell overrules all that it holds, and one of a tile only that tile.
    bool overrules = item->layer == CELL_LAYER;
    node->under = overrules ? (Ground){0} : item->tile ? below->ground : below->under;
    node->own = overrules ? below->ground : below->own;
    if (item->tile)
        node->own = ground_stack((Ground){0}, item->tile->ground, item->layer_ground);
    else
        ground_set(&node->own, item->setting, NULL);
    node->ground = ground_stack(node->under, node->own, (Ground){0});
}

static Stack *bucket_of(const Stacks *stacks, uint64_t hash) {
    return &stacks->buckets[hash & (stacks->bucket_count - 1)];
}

static void file_node(Stacks *stacks, Stack stack) {
    Stack *bucket = bucket_of(stacks, stacks->nodes.items[stack].hash);
    stacks->nodes.items[stack].next = *bucket;
    *bucket = stack;
}

static void grow_buckets(Stacks *stacks) {
    arena_free(stacks->arena, stacks->buckets);
    stacks->bucket_count = MAX(16, 4 * stacks->bucket_count);
    stacks->buckets = arena_new(stacks->arena, stacks->bucket_count * sizeof *stacks->buckets);
    for (Stack stack = 1; stack < stacks->nodes.count; stack++)
        if (stacks->nodes.items[stack].users) file_node(stacks, stack);
}

Stack stacks_hold(Stacks *stacks, Stack stack) {
    if (stack) stacks->nodes.items[stack].users++;
    return stack;
}

void stacks_release(Stacks *stacks, Stack stack) {
    while (stack && --stacks->nodes.items[stack].users == 0) {
        StackNode *node = &stacks->nodes.items[stack];
        Stack *link = bucket_of(stacks, node->hash);
        while (*link != stack) link = &stacks->nodes.items[*link].next;
        *link = node->next;
        arena_free(stacks->arena, (void *)node->item.setting);
        node->next = stacks->free;
        stacks->free = stack;
        stack = node->below;
    }
}

Stack stacks_push(Stacks *stacks, Stack stack, StackItem item) {
    if (stacks->nodes.count > stacks->bucket_count) grow_buckets(stacks);
    uint64_t hash = hash_add(stacks->nodes.items[stack].hash, item.flips | item.layer);
    hash = random_mix(item.tile ? hash_add(hash, item.tile->key) : property_hash(item.setting, hash));
    for (Stack known = *bucket_of(stacks, hash); known; known = stacks->nodes.items[known].next) {
        const StackNode *node = &stacks->nodes.items[known];
        if (node->hash != hash || node->below != stack || !same_item(&node->item, &item)) continue;
        stacks_hold(stacks, known);
        stacks_release(stacks, stack);
        return known;
    }
    Stack made = stacks->free ? stacks->free : stacks->nodes.count;
    if (stacks->free)
        stacks->free = stacks->nodes.items[made].next;
    else
        LIST_ADD(stacks->arena, stacks->nodes) = (StackNode){0};
    if (item.setting) item.setting = properties_copy(stacks->arena, item.setting, 1);
    stacks->nodes.items[made] = (StackNode){item, hash, .below = stack, .users = 1};
    stack_node_lay(&stacks->nodes.items[made], &stacks->nodes.items[stack]);
    file_node(stacks, made);
    return made;
}

Stack stacks_splice(Stacks *stacks, Stack stack, Stack from, Stack under, const StackItem *item) {
    LIST(Stack) lifted = {0};
    for (Stack at = stack; at != from; at = stacks->nodes.items[at].below) LIST_ADD(stacks->arena, lifted) = at;
    Stack made = stacks_hold(stacks, under);
    if (item) made = stacks_push(stacks, made, *item);
    while (lifted.count) made = stacks_push(stacks, made, stacks->nodes.items[lifted.items[--lifted.count]].item);
    LIST_FREE(stacks->arena, lifted);
    stacks_release(stacks, stack);
    return made;
}

void stacks_refresh(Stacks *stacks) {
    StackNode *nodes = stacks->nodes.items;
    bool *done = arena_new(stacks->arena, stacks->nodes.count);
    LIST(Stack) waiting = {0};
    for (Stack stack = 1; stack < stacks->nodes.count; stack++) {
        for (Stack at = stack; nodes[at].users && !done[at]; at = nodes[at].below)
            LIST_ADD(stacks->arena, waiting) = at;
        while (waiting.count) {
            Stack at = waiting.items[--waiting.count];
            stack_node_lay(&nodes[at], &nodes[nodes[at].below]);
            done[at] = true;
        }
    }
    LIST_FREE(stacks->arena, waiting);
    arena_free(stacks->arena, done);
}
