// Reading ants, for a pass that declares `ants`.
#import shared/ant
#import shared/record

fn load_record(slot: u32) -> Packed {
    return Packed(
        textureLoad(ants, record_texel(slot, 0u)),
        textureLoad(ants, record_texel(slot, 1u)),
        textureLoad(ants, record_texel(slot, 2u)),
    );
}

fn load_ant(slot: u32) -> Ant {
    return unpack_ant(load_record(slot));
}
