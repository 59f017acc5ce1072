// As many floats as one vector register holds, for *_kernel.c files. Operators work lane by lane.
#pragma once

#include "base/common.h"

#ifdef __SSE2__
#include <immintrin.h>
#endif

#if defined(__AVX512F__)
enum { WIDE_LANES = 16 };
#elif defined(__AVX2__)
enum { WIDE_LANES = 8 };
#else
enum { WIDE_LANES = 4 };
#endif

typedef float Wide __attribute__((vector_size(WIDE_LANES * 4), may_alias));
typedef uint32_t WideBits __attribute__((vector_size(WIDE_LANES * 4), may_alias));

// The lanes that start at an aligned address, to be read or assigned.
#define WIDE_AT(floats) (*(Wide *)(floats))

static inline Wide wide_all(float value) {
    return value - (Wide){0};
}

static inline Wide wide_abs(Wide value) {
    return (Wide)((WideBits)value & 0x7fffffffU);
}

// `mask` is the result of a comparison.
static inline Wide wide_select(WideBits mask, Wide yes, Wide no) {
    return (Wide)((mask & (WideBits)yes) | (~mask & (WideBits)no));
}

// A bit for each lane in which a <= b.
static inline uint32_t wide_at_most(Wide a, Wide b) {
#if defined(__AVX512F__)
    return _mm512_cmp_ps_mask(a, b, _CMP_LE_OQ);
#elif defined(__AVX2__)
    return (uint32_t)_mm256_movemask_ps((Wide)(a <= b));
#elif defined(__SSE2__)
    return (uint32_t)_mm_movemask_ps((Wide)(a <= b));
#else
    WideBits bits = (WideBits)(a <= b) & (WideBits){1, 2, 4, 8};
    return bits[0] | bits[1] | bits[2] | bits[3];
#endif
}

// Neither may be NaN.
static inline Wide wide_max(Wide a, Wide b) {
#if defined(__AVX512F__)
    return _mm512_max_ps(a, b);
#elif defined(__AVX2__)
    return _mm256_max_ps(a, b);
#elif defined(__SSE2__)
    return _mm_max_ps(a, b);
#else
    return wide_select((WideBits)(a > b), a, b);
#endif
}

// Writes the lanes whose bits are set one after another, and returns how many. It may write a whole vector.
static inline uint32_t wide_store_chosen(uint32_t *to, WideBits values, uint32_t chosen) {
#if defined(__AVX512F__)
    _mm512_storeu_si512(to, _mm512_maskz_compress_epi32((__mmask16)chosen, (__m512i)values));
    return (uint32_t)__builtin_popcount((uint16_t)chosen);
#else
    uint32_t count = 0;
#pragma GCC unroll 8
    for (int lane = 0; lane < WIDE_LANES; lane++) {
        to[count] = values[lane];
        count += chosen >> lane & 1;
    }
    return count;
#endif
}
