/** What every kept backup holds. Add to it only with a default for the older ones. */
export const keepsake = {
  email: 'keepsake@example.com',
  said: '내 생일은 3월 14일이야. 잊지 마.',
  bought: '돈을 내야 읽을 수 있는 문장.',
  project: '등대지기의 겨울',
  draft: '등대는 그해 겨울 내내 꺼져 있었다.',
  place: '섬의 북쪽 끝에 있다.',
};
