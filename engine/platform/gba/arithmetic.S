@ Division, and 64-bit products for Thumb code. The compiler calls these by itself; libgcc's run from ROM, and take four
@ to seven times as long.
    .syntax unified
    .arm

    .macro  function name
    .global \name
    .type   \name, %function
\name:
    .endm

@ r0 / r1 gives the quotient in r0 and the remainder in r1. In r12, bit 31 is the quotient's sign, bit 30 the
@ remainder's, and the low byte counts the quotient's bits that are left to find.
    .section .iwram_code.cw_divide, "ax"
    .balign 4
function __aeabi_uidiv
function __aeabi_uidivmod
    mov     r12, #0
    b       1f
function __aeabi_idiv
function __aeabi_idivmod
    ands    r12, r1, #0x80000000
    rsbmi   r1, r1, #0
    cmp     r0, #0
    rsblt   r0, r0, #0
    eorlt   r12, r12, #0xC0000000

1:  mov     r2, r0              @ the top of the dividend that is less than the divisor needs no steps
    mov     r3, #4
    .irp    bits, 16, 8, 4
    cmp     r1, r2, lsr #\bits
    movls   r2, r2, lsr #\bits
    addls   r3, r3, #\bits
    .endr
    mov     r2, r2, lsr #4
    eor     r0, r2, r0, ror r3
    add     r12, r12, r3

    @ r2 is the remainder so far. The rest of the dividend leaves r0 at the top, as the quotient enters at the bottom.
.Lfind_bits:
    rsbs    r1, r1, #0
    ldreq   r0, =__aeabi_idiv0
    bxeq    r0
    adds    r0, r0, r0
2:  .rept   4
    adcs    r2, r1, r2, lsl #1
    subcc   r2, r2, r1
    adcs    r0, r0, r0
    .endr
    sub     r12, r12, #4
    tst     r12, #0xFF
    bne     2b

    movs    r12, r12, lsl #1
    rsbcs   r0, r0, #0
    mov     r1, r2
    rsbmi   r1, r1, #0
    bx      lr
    .pool

@ r1:r0 / r3:r2 gives the quotient in r1:r0 and the remainder in r3:r2. Those whose divisor and quotient have 32 bits,
@ as a Fixed's have, are done here.
    .section .iwram_code.cw_divide_wide, "ax"
    .balign 4
function __wrap___aeabi_ldivmod
    teq     r3, r2, asr #31
    bne     2f
    movs    r12, r2
    rsbmi   r12, r2, #0
    eor     r3, r1, r1, asr #31
    add     r3, r3, #1
    cmp     r3, r12
    bhs     1f

    eor     r3, r1, r2
    push    {r1, r3, lr}        @ the signs of the remainder and the quotient
    movs    r2, r1
    bpl     3f
    rsbs    r0, r0, #0
    rsc     r2, r1, #0
3:  mov     r1, r12
    mov     r12, #32
    bl      .Lfind_bits
    pop     {r3, r12, lr}
    eor     r2, r1, r3, asr #31
    sub     r2, r2, r3, asr #31
    mov     r3, r2, asr #31
    mov     r1, #0
    cmp     r12, #0
    bxge    lr
    rsbs    r0, r0, #0
    rsc     r1, r1, #0
    bx      lr

1:  mov     r3, r2, asr #31
2:  ldr     r12, =__real___aeabi_ldivmod
    bx      r12
    .pool

    .section .iwram_code.cw_multiply_wide, "ax"
    .balign 4
function __aeabi_lmul
    mul     r3, r0, r3
    mla     r3, r1, r2, r3
    umull   r12, r1, r2, r0
    mov     r0, r12
    add     r1, r1, r3
    bx      lr
