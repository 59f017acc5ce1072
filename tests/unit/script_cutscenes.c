// What a skipped cutscene sends out of the world.
#include "script_play.h"

static void makes_no_sounds_until_it_ends(void **state) {
    (void)state;
    write_text("game/sounds/step.wav", "");
    write_text("game/main.lua", "cutscene(function()\n"
                                "  sound.play 'step' cutscene.skip()\n"
                                "  for _ = 1, 100 do wait(3) sound.play 'step' end\n"
                                "end)\n"
                                "sound.play 'step'\n");
    Play *play = play_open("game", NULL, 1);
    uint32_t sounds = 0;
    for (int tick = 0; tick < 30; tick++) {
        play_ticks(play, 1);
        sounds += play->outbox.messages.count;
    }
    assert_int_equal(sounds, 2);
    play_close(play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(makes_no_sounds_until_it_ends, folder_enter, folder_leave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
