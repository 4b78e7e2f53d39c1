@ The copies that the compiler calls by itself. They are for work RAM: video memory takes no bytes.
    .syntax unified
    .thumb

    .macro  function name
    .section .text.\name, "ax"
    .global \name
    .type   \name, %function
    .balign 4
\name:
    .endm

function memcpy
    push    {r0, r4-r6}
    movs    r3, r0
    orrs    r3, r1
    lsls    r3, r3, #30
    bne     5f
    b       2f
1:  ldmia   r1!, {r3-r6}
    stmia   r0!, {r3-r6}
2:  subs    r2, #16
    bhs     1b
    adds    r2, #12
    bcc     4f
3:  ldmia   r1!, {r3}
    stmia   r0!, {r3}
    subs    r2, #4
    bhs     3b
4:  adds    r2, #4
5:  movs    r4, #0
    b       7f
6:  ldrb    r3, [r1, r4]
    strb    r3, [r0, r4]
    adds    r4, #1
7:  cmp     r4, r2
    bne     6b
    pop     {r0, r4-r6}
    bx      lr

function memmove
    subs    r3, r0, r1
    cmp     r3, r2
    blo     2f                  @ the target starts inside the source, so copy backwards
    ldr     r3, =memcpy
    bx      r3
1:  ldrb    r3, [r1, r2]
    strb    r3, [r0, r2]
2:  subs    r2, #1
    bhs     1b
    bx      lr
    .pool

function memset
    push    {r0, r4-r5}
    lsls    r3, r0, #30
    bne     4f
    lsls    r1, r1, #24
    lsrs    r3, r1, #8
    orrs    r1, r3
    lsrs    r3, r1, #16
    orrs    r1, r3
    movs    r3, r1
    movs    r4, r1
    movs    r5, r1
    b       2f
1:  stmia   r0!, {r1, r3-r5}
2:  subs    r2, #16
    bhs     1b
    adds    r2, #12
    bcc     6f
5:  stmia   r0!, {r1}
    subs    r2, #4
    bhs     5b
6:  adds    r2, #4
    b       4f
3:  strb    r1, [r0, r2]
4:  subs    r2, #1
    bhs     3b
    pop     {r0, r4-r5}
    bx      lr

    @ There is no heap. These make the linker say so beside its "undefined reference".
    .irp    name, malloc, calloc, realloc, _Znwj, _Znaj, _ZnwjRKSt9nothrow_t
    .section .gnu.warning.\name
    .asciz  "a GBA game has no heap: use a fixed-size container or a component pool"
    .endr
