# These draw sheets that the tool bakes, and look at the picture that the video chip makes of them.
if(NOT CARTWRIGHT_GBA)
  add_executable(engine_video_sprites_tests "${PROJECT_SOURCE_DIR}/engine/platform/desktop/video_chip.cpp")
  cartwright_add_folders(engine_video_sprites_tests .)
  cartwright_add_tests(engine_video_sprites_tests cartwright_engine_sanitized tool_bake cartwright_desktop)
endif()
