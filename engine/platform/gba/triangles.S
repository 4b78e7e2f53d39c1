@ cw_fill_triangles of engine/platform/mesh_kernels.hpp. It gives the same pixels as cw::mesh::fill_any_polygon.
    .syntax unified
    .arm

    .equ    width, 240

    page        .req r0
    colour      .req r1
    two_pixels  .req r2
    left        .req r3
    left_step   .req r4
    right       .req r5
    right_step  .req r6
    rows        .req r7
    from        .req r8
    to          .req r9
    scratch     .req r10
    left_end    .req r11
    right_end   .req r12

    @ Starts down an edge. `from` holds the offset of its first row, and `rows` the reciprocals.
    .macro  slope at, step, start, end
    sub     to, \end, \start
    add     scratch, to, #0x8000
    mov     scratch, scratch, lsr #16
    ldr     scratch, [rows, scratch, lsl #2]
    mov     to, to, lsl #18
    smull   scratch, \step, to, scratch
    mvn     scratch, \start, lsr #16
    and     scratch, scratch, #15
    mov     \at, \start, lsl #16
    mla     \at, \step, scratch, \at
    add     \at, from, \at, asr #4
    add     \step, \step, #width << 16
    .endm

    .macro  offset_of_row row
    rsb     from, \row, \row, lsl #4
    mov     from, from, lsl #20
    .endm

    .section .iwram_code.cw_fill_triangles, "ax"
    .global cw_fill_triangles
    .type   cw_fill_triangles, %function
    .balign 4
cw_fill_triangles:
    push    {r1-r11, lr}                @ the first three stay there: next, end, reciprocals
    adr     lr, .Lnext_row
    b       .Lnext_triangle

    @ A row jumps so far into these as it has whole pairs of pixels.
    .set    offset, width
    .rept   width / 2
    .set    offset, offset - 2
    strh    two_pixels, [from, #offset]
    .endr
.Lnext_row:
    add     left, left, left_step
    add     right, right, right_step
    subs    rows, rows, #1
    beq     .Lcorner
.Lrow:
    add     from, page, left, lsr #16
    add     to, page, right, lsr #16
    cmp     from, to
    bhs     .Lnext_row
    tst     from, #1
    ldrbne  scratch, [from, #-1]!
    orrne   scratch, scratch, colour, lsl #8
    strhne  scratch, [from], #2
    tst     to, #1
    ldrbne  scratch, [to], #-1
    orrne   scratch, colour, scratch, lsl #8
    strhne  scratch, [to]
    sub     to, to, from
    sub     pc, lr, to, lsl #1

    @ The side that has ended goes on along the bottom edge.
.Lturn_left:
    ldr     rows, [sp, #8]
    offset_of_row to
    slope   left, left_step, left_end, right_end
    mov     rows, right_end, lsr #20
    sub     rows, rows, left_end, lsr #20
    mov     left_end, right_end
    b       .Lrow
.Lturn_right:
    ldr     rows, [sp, #8]
    mov     to, right_end, lsr #20
    offset_of_row to
    slope   right, right_step, right_end, left_end
    mov     rows, left_end, lsr #20
    sub     rows, rows, right_end, lsr #20
    mov     right_end, left_end
    b       .Lrow

.Lfinish:
    pop     {r1-r11, lr}
    bx      lr

    @ A side that crosses no row's centre is passed over.
2:  cmp     two_pixels, right_end, lsr #20
    movne   left, left_end
    movne   left_end, right_end
    bne     3f
    b       .Lnext_triangle

.Lcorner:
    mov     to, left_end, lsr #20
    cmp     to, right_end, lsr #20
    blo     .Lturn_left
    bhi     .Lturn_right
.Lnext_triangle:
    ldmia   sp, {r4, r6, rows}
    cmp     r4, r6
    beq     .Lfinish
    ldmia   r4!, {colour, left, left_end, right_end}
    str     r4, [sp]
    cmp     left_end, right_end         @ turn the corners until the top one is first
    bhi     5f
    cmp     left, left_end
    movhi   right, left_end
    movhi   left_end, right_end
    movhi   right_end, left
    movhi   left, right
    movls   right, left
4:  mov     two_pixels, left, lsr #20   @ the top row, for now
    cmp     two_pixels, left_end, lsr #20
    beq     2b
    cmp     two_pixels, right_end, lsr #20
    moveq   right, right_end
    moveq   right_end, left_end
3:  offset_of_row two_pixels
    slope   left, left_step, left, left_end
    slope   right, right_step, right, right_end
    cmp     left_end, right_end
    rsbls   rows, two_pixels, left_end, lsr #20
    rsbhi   rows, two_pixels, right_end, lsr #20
    orr     two_pixels, colour, colour, lsl #8
    b       .Lrow
5:  cmp     left, right_end
    movls   right, left
    bls     4b
    mov     right, right_end
    mov     right_end, left_end
    mov     left_end, left
    mov     left, right
    b       4b
