@ The interrupt handler. The BIOS has saved r0-r3, r12 and lr, and passes 0x04000000 in r0.
    .syntax unified
    .section .iwram_code.cw_interrupt, "ax"
    .arm
    .global cw_interrupt
    .type   cw_interrupt, %function
cw_interrupt:
    ldr     r1, [r0, #0x200]!   @ enabled in the low half, raised in the high
    and     r1, r1, r1, lsr #16
    tst     r1, #0x2000
    bne     cartridge_is_out
    strh    r1, [r0, #2]        @ acknowledge
    ldr     r2, [r0, #-0x208]   @ and tell the BIOS, whose flags are mirrored just below the registers
    orr     r2, r2, r1
    str     r2, [r0, #-0x208]

    ldr     r2, cw_interrupt_hook
    movs    r2, r2
    bxeq    lr
    mov     r0, r1
    bx      r2

    @ The CPU would go on to run noise, which could write over the saves when a cartridge goes in again.
cartridge_is_out:
    strb    r0, [r0, #-0x17C]   @ sound off
    b       cartridge_is_out

    .global cw_interrupt_hook
cw_interrupt_hook:
    .word   0
