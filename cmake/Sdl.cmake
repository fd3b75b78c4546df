# The part of SDL that opens a window and its WebGL context. Emscripten's port would compile three times as many files,
# and bring software blitters, audio and joysticks into the download.
set(sdl ${REVERSI_TOOLS}/sdl2)
set(sdl_sources
    SDL.c SDL_error.c SDL_hints.c SDL_list.c SDL_log.c atomic/SDL_atomic.c atomic/SDL_spinlock.c cpuinfo/SDL_cpuinfo.c
    events/SDL_displayevents.c events/SDL_events.c events/SDL_gesture.c events/SDL_keyboard.c events/SDL_mouse.c
    events/SDL_quit.c events/SDL_touch.c events/SDL_windowevents.c loadso/dlopen/SDL_sysloadso.c render/SDL_render.c
    stdlib/SDL_getenv.c stdlib/SDL_malloc.c stdlib/SDL_qsort.c stdlib/SDL_stdlib.c stdlib/SDL_string.c
    thread/SDL_thread.c thread/generic/SDL_sysmutex.c thread/generic/SDL_syssem.c thread/generic/SDL_systhread.c
    thread/generic/SDL_systls.c timer/SDL_timer.c timer/unix/SDL_systimer.c video/SDL_blit.c video/SDL_blit_copy.c
    video/SDL_blit_slow.c video/SDL_egl.c video/SDL_pixels.c video/SDL_rect.c video/SDL_surface.c video/SDL_video.c
    video/emscripten/SDL_emscriptenevents.c video/emscripten/SDL_emscriptenframebuffer.c
    video/emscripten/SDL_emscriptenmouse.c video/emscripten/SDL_emscriptenopengles.c
    video/emscripten/SDL_emscriptenvideo.c)
list(TRANSFORM sdl_sources PREPEND ${sdl}/src/)

enable_language(C)
add_library(sdl STATIC ${sdl_sources})
set_target_properties(sdl PROPERTIES UNITY_BUILD ${REVERSI_UNITY} UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(sdl SYSTEM PUBLIC ${sdl}/include)
target_compile_definitions(sdl PRIVATE SDL_LEAN_AND_MEAN=1 SDL_AUDIO_DISABLED SDL_JOYSTICK_DISABLED SDL_RENDER_DISABLED
                                       SDL_SENSOR_DISABLED)
target_compile_options(sdl PRIVATE -Oz -w -fwrapv-pointer)
target_link_options(sdl INTERFACE -sGL_ENABLE_GET_PROC_ADDRESS=0)
