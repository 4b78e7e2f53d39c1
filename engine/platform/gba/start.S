@ From the BIOS, or from a flash cart's menu, to C++. Nothing is assumed about memory or registers.
    .syntax unified

    @ A macro, not a routine: no stack is in use while memory is cleared.
    .macro  copy from, to, end
    ldr     r0, =\from
    ldr     r1, =\to
    ldr     r2, =\end
1:  cmp     r1, r2
    ldrlo   r3, [r0], #4
    strlo   r3, [r1], #4
    blo     1b
    .endm

    @ The linker script aligns these sections to 16.
    .macro  clear from, end
    ldr     r1, =\from
    ldr     r2, =\end
1:  cmp     r1, r2
    stmlo   r1!, {r4-r7}
    blo     1b
    .endm

    .section .text.cw_start, "ax"
    .arm
    .global cw_start
    .type   cw_start, %function
cw_start:
    mov     r0, #0x04000000
    mov     r4, #0
    str     r4, [r0, #0x208]    @ interrupts off
    .irp    count, 0xB8, 0xC4, 0xD0, 0xDC
    str     r4, [r0, #\count]   @ a DMA left running would write over what is set up below
    .endr

    msr     cpsr_c, #0x13       @ supervisor mode, in which the BIOS is called
    ldr     sp, =cw_bios_stack_top
    msr     cpsr_c, #0x12       @ interrupt mode
    ldr     sp, =cw_interrupt_stack_top
    msr     cpsr_c, #0x1F       @ system mode
    ldr     sp, =cw_stack_top

    mov     r5, #0
    mov     r6, #0
    mov     r7, #0
    copy    cw_iwram_image, cw_iwram_begin, cw_iwram_end
    copy    cw_ewram_image, cw_ewram_begin, cw_ewram_end
    clear   cw_iwram_zeros_begin, cw_iwram_zeros_end
    clear   cw_ewram_zeros_begin, cw_ewram_zeros_end

    ldr     r0, =cw_boot
    mov     lr, pc
    bx      r0
    ldr     r0, =main
    mov     lr, pc
    bx      r0
    ldr     r1, =cw_exit
    bx      r1
