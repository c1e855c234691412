/** True in the `cli` image, where commands act on the containers around it and never start a stack. */
export const IS_DEPLOYED = process.env.COLDSPOT_DEPLOYED === 'true';
