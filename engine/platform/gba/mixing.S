@ The loops of engine/platform/mixing.hpp. A multiplication is fastest when its last factor is the small one.
    .syntax unified
    .arm

    .equ    block, 264
    .equ    packet, 88
    .equ    silent_sum, 0x2020

    .macro  function name
    .section .iwram_code.cw_mixing, "ax"
    .global \name
    .type   \name, %function
    .balign 4
\name:
    push    {r4-r11, lr}
    .endm

    @ This one spends its time storing, so it is as fast in ROM.
    .section .text.cw_clear_sums, "ax"
    .thumb
    .global cw_clear_sums
    .type   cw_clear_sums, %function
cw_clear_sums:
    push    {r4-r6}
    ldr     r1, =silent_sum * 0x10001
    .irp    copy, r2, r3, r4, r5, r6
    movs    \copy, r1
    .endr
    .rept   block / 6
    stmia   r0!, {r1-r6}
    .endr
    pop     {r4-r6}
    bx      lr
    .pool
    .arm

function cw_mix_one
    ldmia   r1, {r8-r11}            @ at, fraction, step, gains
    add     r2, r0, r2, lsl #5
1:  ldmia   r0, {r4-r7}
    .irp    sum, r4, r5, r6, r7
    mov     r3, r9, lsr #16
    ldrsb   r3, [r8, r3]
    mla     \sum, r11, r3, \sum
    add     r9, r9, r10
    .endr
    stmia   r0!, {r4-r7}
    cmp     r0, r2
    bne     1b
    b       return

    @ A phase has the fraction in its high half and the step in its low. A sample is multiplied once, however long
    @ it is held.
    .macro  begin_voice at, phase, held, gains
    ldmia   r1!, {\at, \phase, \held, \gains}
    orr     \phase, \held, \phase, lsl #16
    ldrsb   \held, [\at]
    mul     \held, \gains, \held
    .endm

    .macro  add_voice sum, at, phase, held, gains
    add     \sum, \sum, \held
    adds    \phase, \phase, \phase, lsl #16
    ldrsbcs \held, [\at, #1]!
    mulcs   \held, \gains, \held
    .endm

function cw_mix_two
    begin_voice r6, r7, r8, r9
    begin_voice r10, r11, r12, lr
    mov     r1, #block / 8
1:  .rept   2
    ldmia   r0, {r2-r5}
    .irp    sum, r2, r3, r4, r5
    add_voice \sum, r6, r7, r8, r9
    add_voice \sum, r10, r11, r12, lr
    .endr
    stmia   r0!, {r2-r5}
    .endr
    subs    r1, r1, #1
    bne     1b
    b       return

    @ The effects share one gain, so they are added up first, two samples to a word.
function cw_mix_effects
    mov     r3, r3, lsl #7          @ what their silence adds up to
    mov     r12, #0                 @ the offset in the block
1:  mov     r11, r1
    ldr     lr, =0x00FF00FF
    .irp    sum, r4, r5, r6, r7
    mov     \sum, #0
    .endr
    ldr     r8, [r11], #4
2:  add     r8, r8, r12
    ldmia   r8, {r8-r9}
    and     r10, lr, r8
    add     r4, r4, r10
    and     r10, lr, r8, lsr #8
    add     r5, r5, r10
    and     r10, lr, r9
    add     r6, r6, r10
    and     r10, lr, r9, lsr #8
    add     r7, r7, r10
    ldr     r8, [r11], #4
    cmp     r8, #0
    bne     2b
4:  ldmia   r0, {r8-r11}
    .macro  add_two samples, first, second
    rsb     lr, r3, \samples, lsr #16
    mla     \second, r2, lr, \second
    mov     \samples, \samples, lsl #16
    rsb     lr, r3, \samples, lsr #16
    mla     \first, r2, lr, \first
    .endm
    add_two r4, r8, r10
    add_two r5, r9, r11
    stmia   r0!, {r8-r11}
    mov     r4, r6
    mov     r5, r7
    add     r12, r12, #4
    tst     r12, #4
    bne     4b
    cmp     r12, #block
    bne     1b
    b       return
    .pool

function cw_decode_packets
    ldmia   r1, {r4-r5, r11-r12}    @ slope, level, headers, codes
    ldr     r7, =silent_sum
2:  ldrh    r6, [r11], #2
    movs    r6, r6, lsr #1          @ the carry says "smooth" for the whole packet
    mul     lr, r6, r2
    mov     r6, #0                  @ what is kept of the slope
    add     r8, r12, #packet / 2
1:  ldr     r9, [r12], #4
    mov     r10, r9, asr #28
    .irp    next, 4, 8, 12, 16, 20, 24, 28, 0
    subcs   r6, r4, r4, asr #2
    mla     r4, lr, r10, r6
    sub     r5, r5, r5, asr #4
    add     r5, r5, r4
    add     r10, r7, r5, asr #16
    strh    r10, [r0], #4
    .if     \next
    mov     r10, r9, lsl #\next
    mov     r10, r10, asr #28
    .endif
    .endr
    teq     r12, r8
    bne     1b
    subs    r3, r3, #1
    bne     2b
    stmia   r1, {r4-r5, r11-r12}
    b       return
    .pool

function cw_write_block
    adr     r3, 9f
    ldmia   r3, {r9-r12}
    add     r3, r1, #block
1:  ldmia   r0!, {r4-r7}
    orr     r8, r4, r5
    orr     r8, r8, r6
    orr     r8, r8, r7
    tst     r8, r9
    bne     2f
    and     r4, r10, r4, lsr #6
    and     r5, r5, r10, lsl #6
    orr     r4, r4, r5, lsl #2      @ bytes: left 0, left 1, right 0, right 1
    and     r6, r10, r6, lsr #6
    and     r7, r7, r10, lsl #6
    orr     r6, r6, r7, lsl #2
    eor     r8, r6, r4, lsr #16     @ swap the high half of r4 with the low half of r6
    and     r8, r8, r11
    eor     r4, r4, r8, lsl #16
    eor     r6, r6, r8
    eor     r4, r4, r12
    eor     r6, r6, r12
    str     r4, [r1], #4
    str     r6, [r2], #4
    cmp     r1, r3
    bne     1b
return:
    pop     {r4-r11, lr}
    bx      lr
2:  mov     r5, #8                  @ clip the eight halves where they lie, and try again
3:  ldrh    r4, [r0, #-2]!
    cmp     r4, #0xA000
    movhs   r4, #0
    cmp     r4, #0x4000
    movhs   r4, #0x3FC0
    strh    r4, [r0]
    subs    r5, r5, #1
    bne     3b
    b       1b
9:  .word   0xC000C000, 0x00FF00FF, 0x0000FFFF, 0x80808080

    @ The interrupt hook. The mixer needs more stack than interrupts have, so it borrows the game's.
    .section .text.cw_sound_interrupt, "ax"
    .global cw_sound_interrupt
    .type   cw_sound_interrupt, %function
    .balign 4
cw_sound_interrupt:
    tst     r0, #4
    bxeq    lr
    msr     cpsr_c, #0x9F           @ system mode, with interrupts still off
    push    {r0, lr}
    ldr     r0, =cw_feed_speakers
    mov     lr, pc
    bx      r0
    pop     {r0, lr}
    msr     cpsr_c, #0x92
    bx      lr
