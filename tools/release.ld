/* Puts the code that a single query runs on as few pages as possible. tools/release passes this to the linker.
 *
 * It changes only the order of functions, and a pattern that matches nothing is harmless. To see what a query runs
 * outside this section, use `perf record -e page-faults -c 1` or callgrind on a build that is not stripped. */
SECTIONS {
  .text.query : {
    /* Changeling's functions and its dependencies', from the profile. tools/release writes this file. */
    INCLUDE query-functions.ld

    /* Rust's standard library and glibc come compiled, so the profile does not cover them. */
    *(.text.main .text*._R*3std2rt* .text*._R*3std3env* .text*._R*3std2fs* .text*._R*3std4path* .text*._R*3std4sync4once*)
    *(.text*._R*3std4sync9once_lock* .text*._R*3std2io5stdio* .text*._R*3std2io8buffered* .text*._R*10std_detect*)
    *(.text*._R*3std3sys3pal* .text*._R*3std3sys3env* .text*._R*3std3sys2fs* .text*._R*3std3sys4args* .text*._R*3std3sys4sync*)
    *(.text*._R*5alloc7raw_vec* .text*._R*5alloc3fmt* .text*._R*4core3fmt5write* .text*._R*Formatter*pad* .text*._R*4core3fmt3num*)
    *(.text*._R*6String*9write_str* .text*._R*4core3str8converts* .text*._R*4core5slice6memchr* .text*._R*9core_arch*)
    *(.text*._R*5btree4node*split* .text*._ZN*RawVec*grow_one*)
    *crt*.o(.text .text.*)
    *libgcc_eh.a:unwind-dw2-fde*(.text .text.*)

    /* glibc's start, exit and allocator. */
    *libc.a:libc[-_]*(.text) *libc.a:init-*(.text) *libc.a:dl-support.o(.text) *libc.a:dl-tunables.o(.text)
    *libc.a:dl-tls*(.text) *libc.a:dl-early_allocate.o(.text) *libc.a:dl-load.o(.text) *libc.a:dl-origin.o(.text)
    *libc.a:dl-object.o(.text) *libm*.a:s_ceil*(.text) *libm*.a:s_floor*(.text) *libm*.a:s_trunc*(.text)
    *libc.a:dl-reloc*(.text) *libc.a:dl-debug.o(.text) *libc.a:dl-find_object.o(.text) *libc.a:elision-conf.o(.text)
    *libc.a:*exit.o(.text) *libc.a:*jmp.o(.text) *libc.a:ctype-info.o(.text) *libc.a:errno-loc.o(.text)
    *libc.a:malloc.o(.text) *libc.a:*brk.o(.text) *libc.a:sysconf.o(.text)

    /* The system calls. */
    *libc.a:open64*(.text) *libc.a:close*(.text) *libc.a:read_nocancel.o(.text) *libc.a:write.o(.text) *libc.a:fstat*(.text)
    *libc.a:mmap64.o(.text) *libc.a:munmap.o(.text) *libc.a:mprotect.o(.text) *libc.a:poll.o(.text) *libc.a:syscall.o(.text)
    *libc.a:sig*(.text) *libc.a:isatty.o(.text) *libc.a:tcgetattr.o(.text) *libc.a:clock_gettime.o(.text)
    *libc.a:getauxval.o(.text) *libc.a:getenv.o(.text) *libc.a:getpagesize.o(.text) *libc.a:getr*(.text)

    /* Rust's runtime asks where the stack is, and glibc reads that from /proc/self/maps. */
    *libc.a:pthread_attr*(.text) *libc.a:pthread_geta*(.text) *libc.a:pthread_mutex_*(.text) *libc.a:pthread_self.o(.text)
    *libc.a:iof*(.text) *libc.a:iogetdelim.o(.text) *libc.a:getline.o(.text) *libc.a:file*(.text) *libc.a:genops.o(.text)
    *libc.a:*sscanf.o(.text) *libc.a:vfscanf-internal.o(.text)

    /* String functions: the code that picks each one's version for the processor, and the versions that a query calls. */
    *libc.a:mem*(.text .text.avx .text.evex .text.evex512) *libc.a:rawmemchr*(.text .text.avx .text.evex)
    *libc.a:str[cdlnoprs]*(.text) *libc.a:strtoul*(.text) *libc.a:stp*(.text) *libc.a:wcs[cnlr]*(.text) *libc.a:wmem*(.text)
    *libc.a:strlen*(.text.*) *libc.a:str*chr*(.text.*) *libc.a:strcmp*(.text.*) *libc.a:strncmp*(.text.*) *libc.a:strcspn*(.text.*)
  }
} INSERT BEFORE .text;
