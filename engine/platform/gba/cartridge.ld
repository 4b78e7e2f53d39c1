/* The memory of a ROM. An input section goes to the first rule that matches it, so RAM comes before .text. */
OUTPUT_ARCH(arm)
ENTRY(cw_header)

MEMORY {
    ROM   : ORIGIN = 0x08000000, LENGTH = 32M
    EWRAM : ORIGIN = 0x02000000, LENGTH = 256K
    IWRAM : ORIGIN = 0x03000000, LENGTH = 32K
}

/* The top 256 bytes belong to the BIOS and the interrupt stack. */
cw_bios_stack_top = 0x03007FE0;
cw_interrupt_stack_top = 0x03007FA0;
cw_stack_top = 0x03007F00;
cw_stack_bottom = 0x03000000 + cw_iwram_for_globals;

SECTIONS {
    .header : { KEEP(*(.header)) } > ROM

    .ewram_zeros (NOLOAD) : {
        cw_ewram_zeros_begin = .;
        *(.bss.ewram_start)
        *(.bss.ewram.* .bss._ZN2cw8platform11ewram_zeros*)
        . = ALIGN(16);
        cw_ewram_zeros_end = .;
    } > EWRAM

    .ewram : ALIGN(8) {
        cw_ewram_begin = .;
        *(.ewram_data.* .data._ZN2cw8platform11ewram_zeros*)
        . = ALIGN(8);
        cw_ewram_end = .;
    } > EWRAM AT > ROM
    cw_ewram_image = LOADADDR(.ewram);

    .iwram : ALIGN(8) {
        cw_iwram_begin = .;
        *(.iwram_code.* .text._ZN2cw8platform8in_iwram*)
        *(.data .data.*)
        . = ALIGN(16);
        cw_iwram_end = .;
    } > IWRAM AT > ROM
    cw_iwram_image = LOADADDR(.iwram);

    .iwram_zeros (NOLOAD) : {
        cw_iwram_zeros_begin = .;
        *(.bss .bss.* COMMON)
        . = ALIGN(16);
        cw_iwram_zeros_end = .;
        cw_stack_guard = .;
    } > IWRAM AT > IWRAM

    .text : ALIGN(4) {
        *(.text .text.* .glue_7 .glue_7t .v4_bx)
        *(.rodata .rodata.*)
        . = ALIGN(4);
        cw_constructors_begin = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) .init_array))
        cw_constructors_end = .;
    } > ROM

    /* `cartwright build` appends the game's data here. */
    .cartridge : ALIGN(4) { cw_cartridge = .; } > ROM

    /DISCARD/ : { *(.ARM.exidx* .ARM.extab* .fini_array*) }
}

ASSERT(cw_iwram_zeros_end <= cw_stack_bottom,
       "IWRAM is full: move large globals (CW_EWRAM) or component pools (Home::ewram) to EWRAM")
ASSERT(!DEFINED(malloc) && !DEFINED(_malloc_r) && !DEFINED(_Znwj) && !DEFINED(_Znaj), "a GBA game has no heap")
