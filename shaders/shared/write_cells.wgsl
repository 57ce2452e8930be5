// Changing the world. Each pass that does must see to it that a texel has only one writer.
#import shared/read_cells
#import shared/stir

@bound var cells: texture_storage_2d<rgba32uint, read_write>;

fn store_strip(strip: u32, y: i32, planes: vec4u) {
    textureStore(cells, texel_of(strip, y), planes);
}
