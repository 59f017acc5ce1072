// Vectors as wide as the instruction set being compiled for, so that a kernel is written once. Only *_kernel.c files
// include this. The last branch of each function is portable and defines its result.
#pragma once

#include "base/common.h"

#include <string.h>

#if defined(__AVX512BW__)
#define LANES 16
#elif defined(__AVX2__)
#define LANES 8
#else
#define LANES 4
#endif
#if LANES > 4
#include <immintrin.h>
#endif

#define WIDE static inline __attribute__((always_inline))

typedef uint32_t Pixels __attribute__((vector_size(LANES * 4)));
typedef uint16_t Halves __attribute__((vector_size(LANES * 4)));
typedef uint8_t Bytes __attribute__((vector_size(LANES * 4)));
typedef int32_t Ints __attribute__((vector_size(LANES * 4))); // also masks, with every bit of a lane set or clear
typedef float Floats __attribute__((vector_size(LANES * 4)));

WIDE Pixels wide_load(const void *from) {
    Pixels pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

// For a vector that is used twice and may straddle cache lines: GCC would load it for each use.
WIDE Pixels wide_load_once(const void *from) {
    Pixels pixels = wide_load(from);
#if LANES > 4
    __asm__("" : "+v"(pixels));
#endif
    return pixels;
}

WIDE void wide_store(void *to, Pixels pixels) {
    memcpy(to, &pixels, sizeof pixels);
}

WIDE Pixels wide_all(uint32_t value) {
    return (Pixels){0} + value;
}

// 0, 1, 2 and so on.
WIDE Ints wide_lanes(void) {
    static const int32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return (Ints)wide_load(numbers);
}

WIDE Floats wide_select(Ints mask, Floats yes, Floats no) {
    return (Floats)(((Ints)yes & mask) | ((Ints)no & ~mask));
}

// For values whose difference fits an int.
WIDE Ints wide_min(Ints a, int b) {
    return b + ((a - b) & (a - b) >> 31);
}

WIDE Ints wide_max(Ints a, int b) {
    return a - ((a - b) & (a - b) >> 31);
}

WIDE Floats wide_abs(Floats value) {
    return (Floats)((Ints)value & INT32_MAX);
}

// For values that fit an int.
WIDE Ints wide_floor(Floats value) {
    Ints whole = __builtin_convertvector(value, Ints);
    return whole + (__builtin_convertvector(whole, Floats) > value);
}

// A bit for each lane of a mask.
WIDE unsigned wide_bits(Ints mask) {
#if LANES == 16
    return _mm512_movepi32_mask((__m512i)mask);
#elif LANES == 8
    return (unsigned)_mm256_movemask_ps((__m256)mask);
#else
    Ints bits = mask & (Ints){1, 2, 4, 8};
    bits |= __builtin_shufflevector(bits, bits, 2, 3, 0, 1);
    return (unsigned)(bits[0] | bits[1]);
#endif
}

// A bit for each byte of a mask made of whole bytes.
WIDE uint64_t wide_byte_bits(Pixels mask) {
#if LANES == 16
    return _mm512_movepi8_mask((__m512i)mask);
#elif LANES == 8
    return (uint32_t)_mm256_movemask_epi8((__m256i)mask);
#else
    uint64_t words[2], low_bits = 0x0101010101010101U, collect = 0x0102040810204080U;
    memcpy(words, &mask, sizeof words);
    return ((words[0] & low_bits) * collect >> 56) | ((words[1] & low_bits) * collect >> 56 << 8);
#endif
}

// Whether any bit is set.
WIDE bool wide_any(Pixels bits) {
#if LANES == 16
    return _mm512_test_epi32_mask((__m512i)bits, (__m512i)bits) != 0;
#elif LANES == 8
    return !_mm256_testz_si256((__m256i)bits, (__m256i)bits);
#else
    uint64_t words[2];
    memcpy(words, &bits, sizeof words);
    return (words[0] | words[1]) != 0;
#endif
}

// A bit for each lane that lies strictly between two bounds.
WIDE unsigned wide_between(Floats value, float low, float high) {
#if LANES == 16
    return _mm512_mask_cmp_ps_mask(_mm512_cmp_ps_mask(value, _mm512_set1_ps(low), _CMP_GT_OQ), value,
                                   _mm512_set1_ps(high), _CMP_LT_OQ);
#else
    return wide_bits((value > low) & (value < high));
#endif
}

// from[index] in the lanes of `mask`. The others are 0 and read nothing.
WIDE Pixels wide_gather(const uint32_t *from, Ints index, Ints mask) {
#if LANES == 16
    return (Pixels)_mm512_mask_i32gather_epi32(_mm512_setzero_si512(), wide_bits(mask), (__m512i)index, from, 4);
#elif LANES == 8
    return (Pixels)_mm256_mask_i32gather_epi32(_mm256_setzero_si256(), (const int *)from, (__m256i)index, (__m256i)mask,
                                               4);
#else
    Pixels pixels = {0};
    for (int i = 0; i < LANES; i++) pixels[i] = mask[i] ? from[index[i]] : 0;
    return pixels;
#endif
}

// The first `count` pixels, fewer than LANES, and then zeros.
WIDE Pixels wide_load_first(const uint32_t *from, int count) {
#if LANES == 16
    return (Pixels)_mm512_maskz_loadu_epi32((1U << count) - 1, from);
#elif LANES == 8
    return (Pixels)_mm256_maskload_epi32((const int *)from, (__m256i)(wide_lanes() < count));
#else
    return wide_gather(from, wide_lanes(), wide_lanes() < count);
#endif
}

// For pixels that are opaque or clear: the clear ones leave what is there.
WIDE void wide_store_opaque(uint32_t *to, Pixels pixels) {
#if LANES == 16
    _mm512_mask_storeu_epi32(to, _mm512_movepi32_mask((__m512i)pixels), (__m512i)pixels);
#else
    wide_store(to, (wide_load_once(to) & ~(Pixels)((Ints)pixels >> 31)) | pixels);
#endif
}

// Adds channel to channel, stopping at 255.
WIDE Pixels wide_add_channels(Pixels a, Pixels b) {
#if LANES == 16
    return (Pixels)_mm512_adds_epu8((__m512i)a, (__m512i)b);
#elif LANES == 8
    return (Pixels)_mm256_adds_epu8((__m256i)a, (__m256i)b);
#else
    Bytes sum = (Bytes)a + (Bytes)b;
    return (Pixels)sum | (Pixels)(sum < (Bytes)a);
#endif
}

// (value * factor + 16384) >> 15, for values below 256 and factors below 32768.
WIDE Halves wide_scale(Halves value, Halves factor) {
#if LANES == 16
    return (Halves)_mm512_mulhrs_epi16((__m512i)value, (__m512i)factor);
#elif LANES == 8
    return (Halves)_mm256_mulhrs_epi16((__m256i)value, (__m256i)factor);
#else
    return (value * (factor >> 8) + (value * (factor & 255) >> 8) + 64) >> 7;
#endif
}

// Each pixel's alpha in all four of its channels.
WIDE Pixels wide_alphas(Pixels pixels) {
#if LANES == 16
    return (Pixels)_mm512_shuffle_epi8((__m512i)pixels, (__m512i)((wide_lanes() & 3) * 0x04040404 + 0x03030303));
#elif LANES == 8
    return (Pixels)_mm256_shuffle_epi8((__m256i)pixels, (__m256i)((wide_lanes() & 3) * 0x04040404 + 0x03030303));
#else
    Pixels upper = (pixels & 0xff000000U) | (pixels >> 24 << 16);
    return upper | upper >> 16;
#endif
}
