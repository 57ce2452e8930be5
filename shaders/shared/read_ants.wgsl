// Reading ants, for a pass that declares `ants`.
#import shared/ant
#import shared/record

fn load_ant(slot: u32) -> Ant {
    return unpack_ant(Packed(
        textureLoad(ants, record_texel(slot, 0u)),
        textureLoad(ants, record_texel(slot, 1u)),
        textureLoad(ants, record_texel(slot, 2u)),
    ));
}
