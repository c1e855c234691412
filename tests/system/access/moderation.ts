import { reports } from '@coldspot/contracts';
import { admins, anyone, people, staff } from './roles';

const concern = { category: 'other', description: 'The footer is hard to read.' };
const filed = () => people.visitor.call(reports.file, concern);

export const moderationRoutes = {
  'POST /api/community-reports': [{ statuses: anyone(201), input: () => concern }],
  'GET /api/admin/community-reports': [{ statuses: staff() }],
  'PATCH /api/admin/community-reports/:id': [
    { statuses: staff(), input: async () => ({ id: (await filed()).id, status: 'dismissed' }) },
  ],
  'GET /api/admin/reported-items': [{ statuses: staff() }],
  'GET /api/admin/reported-items/count': [{ statuses: staff() }],
  'PATCH /api/admin/reported-items/:id': [
    {
      statuses: staff(),
      input: async () => {
        const [{ id, seen }] = await people.admin.call(reports.items, {
          q: `#${(await filed()).id}`,
        });
        return { id, seen, status: 'dismissed' };
      },
    },
  ],
  'GET /api/admin/audit-log': [{ statuses: admins() }],
};
